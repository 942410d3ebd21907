#!/bin/sh
# Adds this copy of the game to your applications menu. Run it again after moving the folder.
set -eu

name=word-search-studio
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications

# A desktop entry escapes a quoted argument, and then escapes the backslashes once more.
program=$(printf '%s' "$here/$name" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
icon=$(printf '%s' "$here/$name.png" | sed 's/\\/\\\\/g')

mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/$name.desktop"
    printf 'Exec="%s"\nIcon=%s\n' "$program" "$icon"
} >"$menu/$name.desktop"
printf 'Added. To undo this, delete %s\n' "$menu/$name.desktop"
