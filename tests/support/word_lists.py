"""Lists that are hard on a generator."""

HARD_LISTS = {
    name: words.split()
    for name, words in {
        "rhymes": "bat cat fat hat mat oat pat rat sat vat tab tan tap tar",
        "nested": "rain rainbow bow brain train rainy in drain",
        "reversed": "stop pots live evil drawer reward star rats no on",
        "palindromes": "level noon racecar eye pop kayak madam",
        "one letter": "aa aaa aaaa aaaaa aaaaaaa",
        "two letters": "abab baba abba aab bba ababab",
        "rude inside": "class grape Scunthorpe title peacock analyse",
        "nearly rude": "as sa ti it se ex ra pe an al us",
        "spaced": "ice-cream t-shirt o'clock Straße St.Ives",
        "accents": "niño año café cigüeña corazón",
        "greek": "γάτα σκύλος άλογο ψάρι πουλί",
        "cyrillic": "кошка собака ёжик лошадь рыба",
        "one word": "zoo",
    }.items()
}
