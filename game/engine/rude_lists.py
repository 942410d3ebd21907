"""Words that must not turn up on a board by accident, by language. The content is offensive by design.

Adapted from the List of Dirty, Naughty, Obscene, and Otherwise Bad Words, © 2012–2020 Shutterstock, Inc.,
CC BY 4.0 (assets/licences/naughty-words.txt). It was changed: everyday words and long phrases were taken
out (model-labelled), missing words were added, and the Greek list is model-written.

These lists shape boards, so any change to them needs a new generator version.
"""

RUDE_LISTS = {
    "en": """
        anal anilingus anus apeshit arse arsehole ass asshole ballsack bastard bdsm beaner bellend bestiality
        biatch bimbo bitch blowjob bollock bollocks bondage boner boob boobs btch bugger bukkake bulldyke
        bullshit bunghole busty butt butthole camgirl chink clit clitoris cock cocks coon coons cornhole crap
        cum cumming cumshot cunnilingus cunt dago damn darkie darky dick dickhead dildo dominatrix douche dyke
        ecchi ejaculate ejaculation erotic erotism fag faggot fap fart fck fecal felch fellatio feltch femdom
        fisting fku fkyou footjob fuck fucker fuckin fucking fuk fuq fux fvck gangbang genitals goatse goddamn
        golliwog gook grope gspot gtfo guro handjob hentai hitler homo honkey honky hooker horny humping
        incest jackoff jailbait jap jerkoff jigaboo jism jizz juggs kike kinky kkk knobhead kunt lolita
        masturbate masturbation milf minge mong motherfucker nazi negro nigga nigger nignog nipple nonce nsfw
        nude nudity nympho orgasm orgy paedo paedophile paki panties panty pedo pedophile penis phuck phuk
        pikey pimp piss pissing poof poofter poon poontang porn porno prick pube pubes punany pussy queaf
        queef quim raghead rape raping rapist rectum retard rimjob sadism scat schlong scrotum semen sex
        sexual sexy shag shemale shit shite shitty shota shyt skank slag slut smut sodomize sodomy spastic
        spaz sperm spic spooge spunk strapon suck sucks swastika testicle threesome tit tits titties titty
        topless tosser towelhead tranny turd tushy twat twink upskirt vagina viagra vibrator voyeur vulva wank
        wanker wetback whore wog wop wtf xxx yaoi yid yiffy zoophilia
    """,
    "es": """
        bastardo bollera boludo cabrón cabrona caca cagada cagar capullo carajo chinga chingada chingar
        chocho chupada cojón cojones coño culero culo esperma follador follar furcia gilipollas hijaputa
        hijoputa idiota imbécil joder jodido lameculos mamada mamón marica maricón mierda negrata ojete
        orgasmo pajero pedo pendeja pendejo pene pervertido pezón picha pinche pis polla prostituta puta puto
        ramera sexo sudaca teta tetas verga zorra
    """,
    "fr": """
        baiser bamboula bander bâtard bicot bitte bordel bougnoule branlage branler branlette branleur
        branleuse caca chatte chiant chiasse chier chiottes clito con connard connasse conne couille couilles
        cul déconne emmerder encule enculé enculeur enfoiré étron fdp foutre garce gouine gueule jouir merde
        merdeuse merdeux nègre nichon nique niquer ntm orgasme pédé pénis pétasse pipi pisser pouffiasse
        putain pute salaud salope sexe suce tapette teub teuch tringler turlute vagin youpin zigounette zizi
        zob
    """,
    "de": """
        arsch arschloch bratze bumsen dödel fick ficken flittchen fotze fresse hoden hure hurensohn kacke
        kacken kanake kimme missgeburt möpse möse muschi nackt neger nippel nutte onanieren orgasmus pimmel
        pimpern pinkeln pissen pisser poppen scheiß scheiße schlampe schwuchtel spast titte titten tunte
        vögeln votze wichse wichsen wichser wixer
        doedel moepse moese voegeln
    """,
    "it": """
        anale arrapato bagascia baldracca bastardo battona bocchino bordello cacca cagare cagata cazzata
        cazzo cazzone checca chiavare chiavata coglione coglioni cornuto culattone culo ditalino fica figa
        fottere fottersi fregna frocio imbecille leccaculo merda mignotta minchia nerchia pirla pisciare
        piscio pompino porcodio puttana recchione ricchione sborra scopata sesso stronza stronzo terrone
        tette trombare troia vaffanculo zinne zoccola
    """,
    "pt": """
        ânus bastardo bicha biscate boceta boquete bosta buceta bunda cabrão cacete cagar caralho chochota
        coito colhões cona corno cuzão esporra foda foder merda paneleiro peidar pênis piroca porra punheta
        puta puto queca sacanagem sexo transar vadia viado xana xochota xoxota
    """,
    "nl": """
        afrukken aftrekken beffen drol flikker geil godverdomme hoer hufter kanker klaarkomen klojo klootzak
        kloten kont kut lul mongool naakt neger neuk neuken nikker oprotten pijpen pik reet rotzak schijt
        seks slet snol sloerie stront teef tering tiet tieten trut tyfus zeiken
    """,
    "ru": """
        бля блядь гандон говно дерьмо дрочить ебал ёбарь ебать ебло ебнуть жид жопа залупа манда мудак
        мудило мудозвон нахуй охуеть педик пидар пидор пизда пиздец порно секс сиськи срать ссать сука
        трахать хер хохол хуев хуило хуй хуйня хуя чурка шалава шлюха
    """,
    "el": """
        αρχίδι βυζί βυζιά γαμάω γαμήσι γαμώ γαμώτο καριόλα καύλα κλανιά κώλος μαλάκα μαλακία μουνί μπάσταρδος
        πέος πορνό πόρνη πούστης πουτάνα πούτσα πούτσος σεξ σκατά τσούλα χέζω χέσε ψωλή
    """,
}

# Harmless among a board's letters, but read as rude when three letters stand alone. Model-written.
RUDE_INITIALS = """
ARS AZZ BJ BUM CNT COC COK COQ COX CUK DCK DIC DIK DIQ DIX DYK FAG FAK FAP FCK FCU FFS FGT FK FKN FKU FOK FU
FUC FUK FUQ FUX FVK GAY GFY HOE HOR JAP JEW JIZ KKK KNT KOK KUM KYS NAZ NGA NGR NIG NZI PEE PIS PNS POO PSY
SHT SLT SOB SS STD SUK SUX TWT VAG WNK WOG WOP WTF XXX YID
"""
