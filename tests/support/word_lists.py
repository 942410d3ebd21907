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

FOREIGN_LISTS = {
    code: words.split()
    for code, words in {
        "fr": "chien chat maison école pomme copain tortue cuisine cheval porte lune soleil",
        "es": "perro gato casa escuela niño pelota tortuga cocina caballo puerta luna camión",
        "de": "Hund Katze Haus Schule Apfel Straße Kirsche Küche Pferd Tür Mond Sonne",
        "it": "cane gatto casa scuola mela amico pizza cucina cavallo porta luna città",
        "pt": "cão gato casa escola maçã amigo bola cozinha cavalo porta lua coração",
        "nl": "hond kat huis school appel vriend klok keuken paard deur maan tulp",
        "pl": "pies kot dom szkoła jabłko kura żaba kuchnia koń lupa słońce ryba",
        "tr": "kedi köpek okul elma balık inek çiçek mutfak kapı güneş kitap sık",
        "ru": "кошка собака дом школа яблоко ухо жук кухня лошадь пирог луна сумка",
        "el": "γάτα σκύλος σπίτι σχολείο μήλο φίλος χελώνα κουζίνα άλογο πόρτα σκάλα ήλιος",
    }.items()
}

# In all but the first, a rude word runs from one word into the next or lies inside one.
RISKY_MESSAGES = (
    "Well done, class!",
    "the pen is mightier than the sword",
    "cats as small as spoons",
    "this hit the spot it seems",
)
