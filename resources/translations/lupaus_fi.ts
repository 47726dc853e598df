<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lupaus</source>
        <translation>Tietoja Lupauksesta</translation>
    </message>
    <message>
        <source>The Finnish game of promises and tricks, also known as Oh Hell.</source>
        <translation>Suomalainen tikkipeli, jossa lupaukset on pidettävä. Maailmalla se tunnetaan nimellä Oh Hell.</translation>
    </message>
    <message>
        <source>The opponents never see your cards.</source>
        <translation>Vastustajat eivät koskaan näe korttejasi.</translation>
    </message>
    <message>
        <source>The Finnish and Swedish translations were written by a language model.</source>
        <translation>Suomen- ja ruotsinkieliset tekstit on kirjoittanut kielimalli.</translation>
    </message>
    <message>
        <source>It uses Qt and PySide {version} under the GNU LGPL, version 3.</source>
        <translation>Peli käyttää Qt:tä ja PySideä ({version}) GNU LGPL -lisenssin version 3 ehdoilla.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisenssit</translation>
    </message>
</context>
<context>
    <name>Adviser</name>
    <message>
        <source>Follow the hint</source>
        <translation>Noudata vihjettä</translation>
    </message>
    <message>
        <source>Each bid&apos;s chance of being made, and its expected points.</source>
        <translation>Näin usein tarjous osuu, ja näin monta pistettä siitä keskimäärin saa.</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>Something went wrong: {error}.</source>
        <translation>Jokin meni vikaan: {error}.</translation>
    </message>
    <message>
        <source>Your series is saved.</source>
        <translation>Pelisarjasi on tallessa.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Series played to the end</source>
        <translation>Pelattuja sarjoja</translation>
    </message>
    <message>
        <source>Series won</source>
        <translation>Voittoja</translation>
    </message>
    <message>
        <source>Bids made</source>
        <translation>Pidettyjä lupauksia</translation>
    </message>
</context>
<context>
    <name>BidsBoard</name>
    <message>
        <source>Enter the tricks</source>
        <translation>Kirjaa tikit</translation>
    </message>
    <message>
        <source>a fight for tricks</source>
        <translation>tikeistä tulee kisa</translation>
    </message>
    <message>
        <source>tricks that nobody wants</source>
        <translation>joku saa liikaa</translation>
    </message>
    <message>
        <source>everyone can make it</source>
        <translation>kaikki voivat onnistua</translation>
    </message>
    <message>
        <source>{name} leads.</source>
        <translation>{name} avaa.</translation>
    </message>
</context>
<context>
    <name>CardTable</name>
    <message>
        <source>To confirm, click again or press Enter: {card}.</source>
        <translation>Pelataanko {card}? Napsauta uudelleen tai paina Enter.</translation>
    </message>
</context>
<context>
    <name>Chair</name>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Deals now</source>
        <translation>Jakaa nyt</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Siirrä ylös</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Siirrä alas</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Pelaa</translation>
    </message>
    <message>
        <source>Sits out this deal</source>
        <translation>Jättää jaon väliin</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>On lähtenyt</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Pöydässä</translation>
    </message>
    <message>
        <source>Starting total</source>
        <translation>Alkupisteet</translation>
    </message>
</context>
<context>
    <name>ChartDialog</name>
    <message>
        <source>Running totals</source>
        <translation>Kokonaispisteet jaoittain</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>{percent}%</source>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>bid {bid}</source>
        <translation>tarjous {bid}</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Paras</translation>
    </message>
    <message>
        <source>Just as good</source>
        <translation>Yhtä hyvä</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Epävarma</translation>
    </message>
    <message>
        <source>A slip</source>
        <translation>Lipsahdus</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Virhe</translation>
    </message>
    <message>
        <source>Your choice: {move}. That is as good as {best}.</source>
        <translation>Valintasi: {move}. Se on yhtä hyvä kuin {best}.</translation>
    </message>
    <message>
        <source>Your choice: {move}. The coach leans to {best}, but is unsure.</source>
        <translation>Valintasi: {move}. Ehkä {best} olisi parempi, mutta varmaa se ei ole.</translation>
    </message>
    <message>
        <source>Your choice: {move}. The best was {best}, by {points} points.</source>
        <translation>Valintasi: {move}. Paras olisi ollut {best}, ero {points} pistettä.</translation>
    </message>
    <message>
        <source>The bid</source>
        <translation>Tarjous</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Tikki {number}</translation>
    </message>
    <message>
        <source>The coach found no mistake in this deal.</source>
        <translation>Valmentaja ei löytänyt tästä jaosta virheitä.</translation>
    </message>
    <message>
        <source>{place}: {best} was {points} points better than {move}.</source>
        <translation>{place}: {best} oli {points} pistettä parempi kuin {move}.</translation>
    </message>
    <message>
        <source>A bid of {best} was {points} points better than your {move}.</source>
        <translation>Tarjous {best} oli {points} pistettä parempi kuin tarjoamasi {move}.</translation>
    </message>
    <message>
        <source>Your choices cost {choices}, and the way the cards fell {luck}.</source>
        <translation>Valintasi maksoivat {choices} ja huono tuuri {luck}.</translation>
    </message>
    <message>
        <source>Your choices cost {choices}, and the way the cards fell gave you {luck}.</source>
        <translation>Valintasi maksoivat {choices}, ja tuuri toi {luck}.</translation>
    </message>
    <message>
        <source>Your choices gained {choices}, and the way the cards fell cost {luck}.</source>
        <translation>Valintasi toivat {choices}, ja huono tuuri maksoi {luck}.</translation>
    </message>
    <message>
        <source>Your choices gained {choices}, and the way the cards fell {luck}.</source>
        <translation>Valintasi toivat {choices} ja tuuri {luck}.</translation>
    </message>
    <message>
        <source>Your cards were worth {points}.</source>
        <translation>Korttiesi arvo oli {points}.</translation>
    </message>
    <message>
        <source>You scored {points}.</source>
        <translation>Sait&#xa0;{points}.</translation>
    </message>
    <message>
        <source>The same cards, the better way: {move}.</source>
        <translation>Samat kortit, parempi valinta: {move}.</translation>
    </message>
    <message>
        <source>One likely lie of the cards. Your way: {move}.</source>
        <translation>Kortit voisivat olla vaikka näin. Valintasi: {move}.</translation>
    </message>
    <message>
        <source>You score {own}, and the others {others} on average.</source>
        <translation>Tuloksesi on {own}, muilla keskimäärin {others}.</translation>
    </message>
    <message>
        <source>Hint: {move}.</source>
        <translation>Vihje: {move}.</translation>
    </message>
    <message>
        <source>Your choice: {move}. That was the best one.</source>
        <translation>Valintasi: {move}. Se oli paras.</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>D</source>
        <comment>the dealer&apos;s marker</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>{bids} bid of {cards}</source>
        <translation>Tarjottu {bids}/{cards}</translation>
    </message>
    <message>
        <source>Led</source>
        <comment>on the first card of a trick</comment>
        <translation>Avaus</translation>
    </message>
    <message>
        <source>trump</source>
        <comment>said of a card</comment>
        <translation>valtti</translation>
    </message>
    <message>
        <source>Bid {bid}</source>
        <translation>Tarjous {bid}</translation>
    </message>
    <message>
        <source>Chance of taking a trick: {figure}</source>
        <translation>Todennäköisyys viedä tikki: {figure}</translation>
    </message>
    <message>
        <source>Points against the best card: {figure}</source>
        <translation>Piste-ero parhaaseen korttiin: {figure}</translation>
    </message>
    <message>
        <source>Trump card: {card}</source>
        <translation>Valttikortti: {card}</translation>
    </message>
    <message>
        <source>dealer</source>
        <translation>jakaja</translation>
    </message>
    <message>
        <source>bid {bid}, taken {taken}</source>
        <translation>tarjous {bid}, tikkejä {taken}</translation>
    </message>
    <message>
        <source>Your card, which you cannot see</source>
        <translation>Oma korttisi, jota et näe</translation>
    </message>
    <message>
        <source>{card}, cannot be played</source>
        <translation>{card}, ei käy nyt</translation>
    </message>
    <message>
        <source>led</source>
        <comment>said of a card</comment>
        <translation>avauskortti</translation>
    </message>
    <message>
        <source>winning</source>
        <comment>said of a card</comment>
        <translation>viemässä tikkiä</translation>
    </message>
    <message>
        <source>The highest card deals first. Those who tied draw again.</source>
        <translation>Suurimman kortin saanut jakaa ensin. Tasoissa olevat nostavat uudet.</translation>
    </message>
    <message>
        <source>You drew the highest card, and deal first.</source>
        <translation>Nostit suurimman kortin ja jaat ensin.</translation>
    </message>
    <message>
        <source>{name} drew the highest card, and deals first.</source>
        <translation>{name} nosti suurimman kortin ja jakaa ensin.</translation>
    </message>
    <message>
        <source>You take the trick.</source>
        <translation>Viet tikin.</translation>
    </message>
    <message>
        <source>You trump, and take the trick.</source>
        <translation>Viet tikin valtilla.</translation>
    </message>
    <message>
        <source>{name} takes the trick.</source>
        <translation>{name} vie tikin.</translation>
    </message>
    <message>
        <source>{name} trumps, and takes the trick.</source>
        <translation>{name} vie tikin valtilla.</translation>
    </message>
    <message>
        <source>That makes your bid.</source>
        <translation>Tikkisi ovat koossa.</translation>
    </message>
    <message>
        <source>That is one too many.</source>
        <translation>Se oli yksi liikaa.</translation>
    </message>
    <message>
        <source>Your bid is out of reach.</source>
        <translation>Jäät väkisin vajaaksi.</translation>
    </message>
    <message>
        <source>Clubs were led, and you must follow suit.</source>
        <translation>Avattiin ristillä, ja maata pitää tunnustaa.</translation>
    </message>
    <message>
        <source>Diamonds were led, and you must follow suit.</source>
        <translation>Avattiin ruudulla, ja maata pitää tunnustaa.</translation>
    </message>
    <message>
        <source>Hearts were led, and you must follow suit.</source>
        <translation>Avattiin hertalla, ja maata pitää tunnustaa.</translation>
    </message>
    <message>
        <source>Spades were led, and you must follow suit.</source>
        <translation>Avattiin padalla, ja maata pitää tunnustaa.</translation>
    </message>
    <message>
        <source>You cannot follow suit, so by the house rules you must play a trump.</source>
        <translation>Et voi tunnustaa maata, joten kotisääntöjen mukaan on lyötävä valttia.</translation>
    </message>
    <message>
        <source>Your hand: {cards}.</source>
        <translation>Kätesi: {cards}.</translation>
    </message>
</context>
<context>
    <name>CorrectionDialog</name>
    <message>
        <source>Correct a deal</source>
        <translation>Korjaa jako</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Jako</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Tarjous</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Tikit</translation>
    </message>
    <message>
        <source>It was played so</source>
        <translation>Näin se pelattiin</translation>
    </message>
    <message>
        <source>{name} (dealer)</source>
        <translation>{name} (jakaja)</translation>
    </message>
    <message>
        <source>Bid: {name}</source>
        <translation>Tarjous: {name}</translation>
    </message>
    <message>
        <source>Tricks: {name}</source>
        <translation>Tikit: {name}</translation>
    </message>
    <message>
        <source>The deal counts as it was played, and has a star on the sheet.</source>
        <translation>Jako lasketaan niin kuin se pelattiin, ja se saa taulukkoon tähden.</translation>
    </message>
    <message>
        <source>The tricks add up to {sum}, but the deal has {tricks}.</source>
        <translation>Tikkien summa on {sum}, mutta jaossa on {tricks}.</translation>
    </message>
</context>
<context>
    <name>DailyScreen</name>
    <message>
        <source>Today’s series</source>
        <translation>Päivän sarja</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Edellinen kuukausi</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Seuraava kuukausi</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Mestari</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Kopioi tulos</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Jatka</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>Avaa pöytä</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Jaa kortit</translation>
    </message>
    <message>
        <source>This one does not count: only a first try does, played to the end without help.</source>
        <translation>Tätä ei lasketa: vain ensimmäinen yritys käy, loppuun asti ja omin avuin pelattuna.</translation>
    </message>
    <message>
        <source>Everyone gets these cards and rivals. Can you score what the expert does in your seat?</source>
        <translation>Kaikki saavat samat kortit ja vastustajat. Yllätkö samaan kuin mestari sinun paikallasi?</translation>
    </message>
    <message>
        <source>An earlier day mends no streak.</source>
        <translation>Mennyt päivä ei paikkaa putkea.</translation>
    </message>
    <message>
        <source>One try counts, without help.</source>
        <translation>Vain ensimmäinen yritys lasketaan, ja vain omin avuin pelattuna.</translation>
    </message>
    <message>
        <source>The result is copied. It gives no card away.</source>
        <translation>Tulos on kopioitu. Se ei paljasta kortteja.</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>Exactly at par</source>
        <translation>Tasoissa mestarin kanssa</translation>
    </message>
    <message>
        <source>{points} over par</source>
        <translation>{points} mestaria edellä</translation>
    </message>
    <message>
        <source>{points} under par</source>
        <translation>{points} mestaria jäljessä</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n päivä putkeen</numerusform>
            <numerusform>%n päivää putkeen</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat the expert’s score</source>
        <translation>Päihitä mestari</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Pelattu</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Avustettu</translation>
    </message>
</context>
<context>
    <name>DealsPage</name>
    <message>
        <source>Pack</source>
        <translation>Pakka</translation>
    </message>
    <message>
        <source>Hand sizes</source>
        <translation>Käsien koot</translation>
    </message>
    <message>
        <source>Largest hand</source>
        <translation>Suurin käsi</translation>
    </message>
    <message>
        <source>Largest deals</source>
        <translation>Suurimmat jaot</translation>
    </message>
    <message>
        <source>One-card deals</source>
        <translation>Yhden kortin jaot</translation>
    </message>
    <message>
        <source>Forehead</source>
        <translation>Otsapeli</translation>
    </message>
    <message>
        <source>The usual: {cards}</source>
        <translation>Tavallinen: {cards}</translation>
    </message>
</context>
<context>
    <name>DecisionCards</name>
    <message>
        <source>Your choices</source>
        <translation>Valintasi</translation>
    </message>
</context>
<context>
    <name>DecisionsModel</name>
    <message>
        <source>Deal {number}</source>
        <translation>Jako {number}</translation>
    </message>
</context>
<context>
    <name>EveningWords</name>
    <message>
        <source>The evening’s title, if you like</source>
        <translation>Illan nimi, jos haluat</translation>
    </message>
    <message>
        <source>All evenings</source>
        <translation>Kaikki illat</translation>
    </message>
    <message>
        <source>Evenings with real cards</source>
        <translation>Peli-illat oikeilla korteilla</translation>
    </message>
    <message>
        <source>the hook was broken</source>
        <translation>koukkua rikottiin</translation>
    </message>
    <message>
        <source>the tricks do not add up</source>
        <translation>tikit eivät täsmää</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>the form of a date</comment>
        <translation>d.M.yyyy</translation>
    </message>
    <message numerus="yes">
        <source>%n evening(s)</source>
        <translation>
            <numerusform>%n ilta</numerusform>
            <numerusform>%n iltaa</numerusform>
        </translation>
    </message>
    <message>
        <source>Evenings</source>
        <translation>Illat</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Voitot</translation>
    </message>
    <message>
        <source>Points a deal</source>
        <translation>Pisteitä/jako</translation>
    </message>
    <message>
        <source>Bids made</source>
        <translation>Osumat</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Ilta</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Jakoja</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pisteet</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Ensimmäinen päivä</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Viimeinen päivä</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Päivä</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Voittaja</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Kesken</translation>
    </message>
</context>
<context>
    <name>EveningsScreen</name>
    <message>
        <source>PDF document</source>
        <translation>PDF-tiedosto</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-taulukko</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Alusta asti</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Tämä vuosi</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 päivää</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Aikaväli</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Kaavio</translation>
    </message>
    <message>
        <source>Join two names…</source>
        <translation>Yhdistä kaksi nimeä…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Tulosta…</translation>
    </message>
    <message>
        <source>No evenings on these dates.</source>
        <translation>Näinä päivinä ei pelattu.</translation>
    </message>
    <message>
        <source>Nothing yet. Keep score for real cards, and the evenings are counted here.</source>
        <translation>Ei vielä mitään. Kun pidät pisteitä oikeille korteille, illat kertyvät tänne.</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Tallenna taulukko</translation>
    </message>
</context>
<context>
    <name>FeltDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>FeltScreen</name>
    <message>
        <source>Back</source>
        <translation>Takaisin</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Level</source>
        <translation>Taso</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pelaajia</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Vastustaja</translation>
    </message>
    <message>
        <source>You ahead</source>
        <translation>Edellä</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Tasan</translation>
    </message>
    <message>
        <source>You behind</source>
        <translation>Jäljessä</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kortteja</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Jakoja</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Osui</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Yli</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Vajaaksi</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Laji</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Kertaa</translation>
    </message>
    <message>
        <source>Points a deal</source>
        <translation>Pisteitä/jako</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Paras tulos</translation>
    </message>
    <message>
        <source>Widest win</source>
        <translation>Suurin voitto</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Voittoja peräkkäin</translation>
    </message>
    <message>
        <source>Bids made in a row</source>
        <translation>Pidettyjä lupauksia peräkkäin</translation>
    </message>
    <message>
        <source>Highest bid made</source>
        <translation>Suurin pidetty lupaus</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Korkein vahvuusluku</translation>
    </message>
    <message>
        <source>Longest daily streak</source>
        <translation>Pisin päiväputki</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Ennätys</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Tulos</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Sarjoja</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Voittoja</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Osuus</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Opening the files…</source>
        <translation>Avataan tiedostoja…</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Varmuuskopioi kaikki</translation>
    </message>
    <message>
        <source>Lupaus backup</source>
        <translation>Lupaus-varmuuskopio</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Varmuuskopioidaan…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Palauta varmuuskopio</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Palautetaan…</translation>
    </message>
    <message>
        <source>Show the saves and the log</source>
        <translation>Näytä tallennukset ja loki</translation>
    </message>
    <message>
        <source>The settings could not be read, so the defaults are in use.</source>
        <translation>Asetuksia ei voitu lukea, joten käytössä ovat oletukset.</translation>
    </message>
    <message>
        <source>The file is kept as {name}.</source>
        <translation>Tiedosto on tallessa nimellä {name}.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Keskeytä</translation>
    </message>
    <message>
        <source>Everything is backed up in {name}.</source>
        <translation>Kaikki on varmuuskopioitu tiedostoon {name}.</translation>
    </message>
    <message>
        <source>The backup is in {name}, but these files could not be read into it: {files}</source>
        <translation>Varmuuskopio on tiedostossa {name}, mutta näitä tiedostoja ei voitu lukea siihen: {files}</translation>
    </message>
    <message>
        <source>A guest&apos;s, and so outside your statistics: {count}.</source>
        <translation>Vieraan pelisarjoja, joita ei lasketa tilastoihisi: {count}.</translation>
    </message>
    <message>
        <source>They are mine</source>
        <translation>Ne ovat minun</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Varmuuskopio on palautettu.</translation>
    </message>
    <message>
        <source>New series: {count}.</source>
        <translation>Uusia pelisarjoja: {count}.</translation>
    </message>
    <message>
        <source>Brought up to date: {count}.</source>
        <translation>Päivitettyjä: {count}.</translation>
    </message>
    <message>
        <source>Parted from yours, so both versions are kept: {count}.</source>
        <translation>Eri tavalla jatkuneita, joista molemmat versiot säilyvät: {count}.</translation>
    </message>
    <message>
        <source>These settings could not be read, and are left out: {names}.</source>
        <translation>Näitä asetuksia ei voitu lukea, joten ne jäivät pois: {names}.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open a series</source>
        <translation>Avaa pelisarja</translation>
    </message>
    <message>
        <source>{name} exists already. Replace it?</source>
        <translation>Tiedosto {name} on jo olemassa. Korvataanko se?</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Tallenna kopio</translation>
    </message>
    <message>
        <source>Lupaus series</source>
        <translation>Lupaus-pelisarjat</translation>
    </message>
</context>
<context>
    <name>FriendScreen</name>
    <message>
        <source>Against a friend</source>
        <translation>Kaveria vastaan</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Kaverisi</translation>
    </message>
    <message>
        <source>See their table</source>
        <translation>Katso hänen pöytänsä</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Jatka</translation>
    </message>
    <message>
        <source>Play these cards</source>
        <translation>Pelaa samat kortit</translation>
    </message>
    <message>
        <source>{name} has played these cards. Can you do better?</source>
        <translation>{name} on pelannut nämä kortit. Pystytkö parempaan?</translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s)</source>
        <translation>
            <numerusform>%n jako</numerusform>
            <numerusform>%n jakoa</numerusform>
        </translation>
    </message>
    <message>
        <source>You get the same cards and the same rivals. Their result stays hidden until you have finished.</source>
        <translation>Saat samat kortit ja samat vastustajat. Hänen tuloksensa näet vasta, kun olet pelannut loppuun.</translation>
    </message>
    <message>
        <source>You win by {points}!</source>
        <translation>Voitit! Eroa jäi {points}</translation>
    </message>
    <message>
        <source>{name} wins by {points}</source>
        <translation>{name} voitti. Eroa jäi {points}</translation>
    </message>
    <message>
        <source>A tie!</source>
        <translation>Tasapeli!</translation>
    </message>
    <message>
        <source>Your series was assisted.</source>
        <translation>Sinä käytit apua.</translation>
    </message>
    <message>
        <source>Their series was assisted.</source>
        <translation>Hän käytti apua.</translation>
    </message>
    <message>
        <source>You had different rivals.</source>
        <translation>Teillä oli eri vastustajat.</translation>
    </message>
    <message>
        <source>You ended early.</source>
        <translation>Lopetit kesken.</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Jako {number}</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Yhteensä</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Jako</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pisteet</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Jakoja</translation>
    </message>
</context>
<context>
    <name>GuideScreen</name>
    <message>
        <source>Skip the guided game</source>
        <translation>Ohita opastus</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Jatka</translation>
    </message>
    <message>
        <source>New series</source>
        <translation>Uusi pelisarja</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>Opastettu peli</translation>
    </message>
</context>
<context>
    <name>HelpGuard</name>
    <message>
        <source>With help, the day’s series does not count. Ask again if you want it all the same.</source>
        <translation>Jos otat apua, päivän sarjaa ei lasketa. Pyydä uudelleen, jos haluat sitä silti.</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House rules</source>
        <translation>Kotisäännöt</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Valmiit</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>Jakaminen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Pelaaminen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pisteet</translation>
    </message>
    <message>
        <source>A name for these rules</source>
        <translation>Nimi näille säännöille</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Tallenna</translation>
    </message>
    <message>
        <source>Your own presets</source>
        <translation>Tallennetut säännöt</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Korvaa</translation>
    </message>
    <message>
        <source>A built-in preset has that name. Choose another.</source>
        <translation>Tämä nimi on jo varattu. Valitse toinen.</translation>
    </message>
    <message>
        <source>Kept among your own presets.</source>
        <translation>Säännöt on tallennettu.</translation>
    </message>
    <message>
        <source>The preset is deleted. “Keep” brings it back.</source>
        <translation>Säännöt poistettiin. ”Tallenna” palauttaa ne.</translation>
    </message>
</context>
<context>
    <name>HouseWords</name>
    <message>
        <source>All 52 cards</source>
        <translation>Kaikki 52 korttia</translation>
    </message>
    <message>
        <source>Short pack</source>
        <translation>Lyhyt pakka</translation>
    </message>
    <message>
        <source>Down and up</source>
        <translation>Alas ja ylös</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Ylös ja alas</translation>
    </message>
    <message>
        <source>Down only</source>
        <translation>Vain alas</translation>
    </message>
    <message>
        <source>Up only</source>
        <translation>Vain ylös</translation>
    </message>
    <message>
        <source>One card once</source>
        <translation>Yksi kortti kerran</translation>
    </message>
    <message>
        <source>One card once per player</source>
        <translation>Jokainen jakaa yhden kortin jaon</translation>
    </message>
    <message>
        <source>Largest deal once</source>
        <translation>Suurin jako kerran</translation>
    </message>
    <message>
        <source>Largest deal once per player</source>
        <translation>Jokainen jakaa suurimman jaon</translation>
    </message>
    <message>
        <source>One card in the hand</source>
        <translation>Yksi kortti kädessä</translation>
    </message>
    <message>
        <source>One card on the forehead</source>
        <translation>Yksi kortti otsalla</translation>
    </message>
    <message>
        <source>Turned card is trump</source>
        <translation>Käännetty kortti määrää valtin</translation>
    </message>
    <message>
        <source>Rotating trump</source>
        <translation>Kiertävä valtti</translation>
    </message>
    <message>
        <source>Spades are trump</source>
        <translation>Pata on aina valttia</translation>
    </message>
    <message>
        <source>No trump</source>
        <translation>Ilman valttia</translation>
    </message>
    <message>
        <source>Play anything</source>
        <translation>Saa pelata mitä vain</translation>
    </message>
    <message>
        <source>Trump if you can</source>
        <translation>Valttipakko</translation>
    </message>
    <message>
        <source>Hook in every deal</source>
        <translation>Koukku joka jaossa</translation>
    </message>
    <message>
        <source>No hook</source>
        <translation>Ei koukkua</translation>
    </message>
    <message>
        <source>No hook with one card</source>
        <translation>Ei koukkua yhdellä kortilla</translation>
    </message>
    <message numerus="yes">
        <source>Hook from %n card(s) up</source>
        <translation>
            <numerusform>Koukku %n kortista alkaen</numerusform>
            <numerusform>Koukku %n kortista alkaen</numerusform>
        </translation>
    </message>
    <message>
        <source>Dealer’s left leads</source>
        <translation>Jakajasta seuraava avaa</translation>
    </message>
    <message>
        <source>Highest bidder leads</source>
        <translation>Eniten tarjonnut avaa</translation>
    </message>
    <message>
        <source>Lupaus scoring</source>
        <translation>Lupaus-pisteet</translation>
    </message>
    <message>
        <source>Only exact bids score</source>
        <translation>Pisteitä vain osumasta</translation>
    </message>
    <message>
        <source>Plump scoring</source>
        <translation>Plump-pisteet</translation>
    </message>
    <message>
        <source>Penalty scoring</source>
        <translation>Miinuspisteet</translation>
    </message>
    <message>
        <source>Squares scoring</source>
        <translation>Neliöpisteet</translation>
    </message>
    <message>
        <source>The Finnish game: every trick scores</source>
        <translation>Suomalainen peli: joka tikistä saa pisteen</translation>
    </message>
    <message>
        <source>The Swedish game, without trumps</source>
        <translation>Ruotsalainen peli ilman valttia</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Tiukka</translation>
    </message>
    <message>
        <source>The highest bidder leads, and only exact bids score</source>
        <translation>Suurin tarjous avaa, ja pisteitä saa vain osumasta</translation>
    </message>
    <message>
        <source>The Indian game: hands grow and trump rotates</source>
        <translation>Intialainen peli: kädet kasvavat ja valtti kiertää</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>Romanialainen</translation>
    </message>
    <message>
        <source>A short pack, and trump if you can. Up to six players</source>
        <translation>Lyhyt pakka ja valttipakko, enintään kuudelle</translation>
    </message>
    <message numerus="yes">
        <source>At most %n card(s)</source>
        <translation>
            <numerusform>Enintään %n kortti</numerusform>
            <numerusform>Enintään %n korttia</numerusform>
        </translation>
    </message>
    <message>
        <source>The short pack has 8 cards for each player, so it takes 2 to 6 players.</source>
        <translation>Lyhyessä pakassa on 8 korttia pelaajaa kohti, joten pelaajia voi olla 2–6.</translation>
    </message>
    <message>
        <source>A deal takes 2 to 10 players.</source>
        <translation>Jakoon tarvitaan 2–10 pelaajaa.</translation>
    </message>
    <message>
        <source>The short pack has 8 cards for each player, so it is enough for six at most.</source>
        <translation>Lyhyessä pakassa on 8 korttia pelaajaa kohti, joten se riittää enintään kuudelle.</translation>
    </message>
    <message>
        <source>Making a bid must pay. Now a made {bid} scores {made}, and a trick too many {missed}.</source>
        <translation>Osumisen pitää kannattaa. Nyt tarjouksella {bid} osuman pisteet ovat {made} ja tikin ylityksen {missed}.</translation>
    </message>
    <message>
        <source>With no trump, nobody ever has to trump.</source>
        <translation>Ilman valttia valttipakko ei koskaan tule vastaan.</translation>
    </message>
    <message>
        <source>No hand is large enough for the hook.</source>
        <translation>Mikään käsi ei ole niin suuri, että koukku olisi voimassa.</translation>
    </message>
    <message>
        <source>no trump</source>
        <translation>ilman valttia</translation>
    </message>
    <message>
        <source>The pack has {count} cards. The ace is high, and the lowest is the {rank}.</source>
        <translation>Pakassa on {count} korttia. Ässä on suurin ja {rank} pienin.</translation>
    </message>
    <message>
        <source>A player who has none of the suit led must play a trump, and without one may play any card.</source>
        <translation>Jos avattua maata ei ole kädessä, on lyötävä valttia. Jos sitäkään ei ole, saa pelata minkä kortin tahansa.</translation>
    </message>
    <message>
        <source>A player who has none of the suit led may play any card.</source>
        <translation>Jos avattua maata ei ole kädessä, saa pelata minkä kortin tahansa.</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Omat säännöt</translation>
    </message>
    <message>
        <source>Trump: {suit}</source>
        <translation>Valtti: {suit}</translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s). Cards for each player: {sizes}.</source>
        <translation>
            <numerusform>%n jako. Kortteja kullekin: {sizes}.</numerusform>
            <numerusform>%n jakoa. Kortteja kullekin: {sizes}.</numerusform>
        </translation>
    </message>
    <message>
        <source>After dealing, the next card is turned up on the stock, and its suit is trump. If no card is left to turn, the deal has no trump.</source>
        <translation>Kun kortit on jaettu, loppupakan päälle käännetään valttikortti, jonka maa on valttia. Jos kortteja ei jää, jako pelataan ilman valttia.</translation>
    </message>
    <message>
        <source>Trump changes with each deal: {trumps}, and round again.</source>
        <translation>Valtti vaihtuu joka jaossa: {trumps} ja taas alusta.</translation>
    </message>
    <message>
        <source>Spades are trump in every deal.</source>
        <translation>Pata on valttia joka jaossa.</translation>
    </message>
    <message>
        <source>No suit is trump in any deal.</source>
        <translation>Kaikki jaot pelataan ilman valttia.</translation>
    </message>
    <message>
        <source>The hook: the dealer may not bid the number that makes the bids add up to the tricks, so somebody has to fail. If the others have already bid more than there are tricks, nothing is barred.</source>
        <translation>Koukku: jakaja ei saa tarjota niin, että tarjousten summa on sama kuin tikkien määrä. Joku siis epäonnistuu aina. Jos muut ovat jo tarjonneet enemmän kuin tikkejä on, jakaja saa tarjota mitä vain.</translation>
    </message>
    <message>
        <source>The dealer bids as freely as the others, so everyone may make their bid.</source>
        <translation>Jakaja tarjoaa yhtä vapaasti kuin muutkin, joten kaikki voivat onnistua.</translation>
    </message>
    <message numerus="yes">
        <source>Deals of fewer than %n card(s) have no hook.</source>
        <translation>
            <numerusform>Alle %n kortin jaoissa koukkua ei ole.</numerusform>
            <numerusform>Alle %n kortin jaoissa koukkua ei ole.</numerusform>
        </translation>
    </message>
    <message>
        <source>One-card deals have no hook.</source>
        <translation>Yhden kortin jaoissa koukkua ei ole.</translation>
    </message>
    <message>
        <source>The player on the dealer’s left leads to the first trick.</source>
        <translation>Jakajan vasemmalla puolella istuva avaa ensimmäisen tikin.</translation>
    </message>
    <message>
        <source>The highest bidder leads to the first trick. Of equal bids, the earliest counts.</source>
        <translation>Eniten tarjonnut avaa ensimmäisen tikin. Yhtä suurista tarjouksista ratkaisee ensimmäinen.</translation>
    </message>
    <message>
        <source>In a one-card deal the card is held on the forehead: you see every card but your own.</source>
        <translation>Yhden kortin jaossa kortti nostetaan otsalle: näet muiden kortit mutta et omaasi.</translation>
    </message>
    <message>
        <source>bid × bid</source>
        <translation>tarjous × tarjous</translation>
    </message>
    <message>
        <source>bid</source>
        <translation>tarjous</translation>
    </message>
    <message>
        <source>Made: {sum}</source>
        <translation>Osumasta {sum}</translation>
    </message>
    <message>
        <source>A made bid scores {sum}.</source>
        <translation>Osuman pisteet ovat {sum}.</translation>
    </message>
    <message numerus="yes">
        <source>A made 0 scores %n point(s).</source>
        <translation>
            <numerusform>Osuneesta nollasta saa %n pisteen.</numerusform>
            <numerusform>Osuneesta nollasta saa %n pistettä.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A miss scores %n point(s) a trick.</source>
        <translation>
            <numerusform>Ohi mennyt saa %n pisteen tikiltä.</numerusform>
            <numerusform>Ohi mennyt saa %n pistettä tikiltä.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each trick over or short costs %n point(s).</source>
        <translation>
            <numerusform>Jokaisesta liiasta tai puuttuvasta tikistä menettää %n pisteen.</numerusform>
            <numerusform>Jokaisesta liiasta tai puuttuvasta tikistä menettää %n pistettä.</numerusform>
        </translation>
    </message>
    <message>
        <source>A miss scores nothing.</source>
        <translation>Muuten jää pisteittä.</translation>
    </message>
    <message>
        <source>Each trick scores a point, and taking exactly your bid scores ten more.</source>
        <translation>Jokaisesta tikistä saa pisteen ja osuneesta tarjouksesta kymmenen lisää.</translation>
    </message>
    <message>
        <source>A made bid scores ten plus the bid. A missed bid scores nothing.</source>
        <translation>Osuneesta tarjouksesta saa kymmenen pistettä ja tarjouksen verran lisää. Muuten jää pisteittä.</translation>
    </message>
    <message>
        <source>A made bid scores ten plus the bid, but a made bid of 0 scores five. A missed bid scores nothing.</source>
        <translation>Osuneesta tarjouksesta saa kymmenen pistettä ja tarjouksen verran lisää, osuneesta nollasta kuitenkin vain viisi. Muuten jää pisteittä.</translation>
    </message>
    <message>
        <source>A made bid scores ten plus the bid. A missed bid loses a point for each trick over or short.</source>
        <translation>Osuneesta tarjouksesta saa kymmenen pistettä ja tarjouksen verran lisää. Muuten menettää pisteen jokaisesta liiasta tai puuttuvasta tikistä.</translation>
    </message>
    <message>
        <source>A made bid scores ten plus the bid times itself. A missed bid scores a point a trick.</source>
        <translation>Osuneesta tarjouksesta saa kymmenen pistettä ja lisäksi tarjouksen kerrottuna itsellään. Muuten saa pisteen tikiltä.</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Osui</translation>
    </message>
    <message>
        <source>Fell short</source>
        <translation>Jäi vajaaksi</translation>
    </message>
    <message>
        <source>Went over</source>
        <translation>Meni yli</translation>
    </message>
    <message>
        <source>Made a zero</source>
        <translation>Nolla osui</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Tarjous</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Tikit</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pisteet</translation>
    </message>
</context>
<context>
    <name>Judging</name>
    <message>
        <source>Deals reviewed</source>
        <translation>Läpi käydyt jaot</translation>
    </message>
    <message>
        <source>Judging deals: {judged}/{due}</source>
        <translation>Arvioidaan jakoja: {judged}/{due}</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Näppäimet</translation>
    </message>
    <message>
        <source>Move along the hand or the bids</source>
        <translation>Liiku kädessä tai tarjouksissa</translation>
    </message>
    <message>
        <source>Move between the seats, the bids, the hand and the small buttons</source>
        <translation>Siirry pelaajien, tarjousten, käden ja pikkupainikkeiden välillä</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, välilyönti</translation>
    </message>
    <message>
        <source>Choose, go on, or skip a pause</source>
        <translation>Valitse, jatka tai ohita tauko</translation>
    </message>
    <message>
        <source>Bid that many tricks</source>
        <translation>Tarjoa näin monta tikkiä</translation>
    </message>
    <message>
        <source>Bid 10 to 17</source>
        <translation>Tarjoa 10–17</translation>
    </message>
    <message>
        <source>Pick a playable card of that rank</source>
        <translation>Ota esiin sen arvoinen kortti</translation>
    </message>
    <message>
        <source>2 … 9, T, J, Q, K, A</source>
        <translation>2 … 9, T, J, Q, K, A</translation>
    </message>
    <message>
        <source>Put the card back</source>
        <translation>Laske kortti takaisin</translation>
    </message>
    <message>
        <source>In a review, the previous or next decision</source>
        <translation>Jälkipelin edellinen tai seuraava valinta</translation>
    </message>
    <message>
        <source>Move between the table and the score sheet</source>
        <translation>Siirry pöydän ja pistetaulukon välillä</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Pöydässä</translation>
    </message>
    <message>
        <source>In the menus</source>
        <translation>Valikoissa</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Welcome to the table</source>
        <translation>Tervetuloa pöytään</translation>
    </message>
    <message>
        <source>Three short deals will teach you the game.</source>
        <translation>Opit pelin kolmessa lyhyessä jaossa.</translation>
    </message>
    <message>
        <source>Everyone plays one card, and the best card takes them all. That is a trick. The card turned up in the corner shows the trump suit, which beats the other suits.</source>
        <translation>Jokainen pelaa yhden kortin, ja paras kortti vie ne kaikki. Se on tikki. Kulmaan käännetty kortti näyttää valttimaan, joka voittaa muut maat.</translation>
    </message>
    <message>
        <source>Tricks and trump</source>
        <translation>Tikki ja valtti</translation>
    </message>
    <message>
        <source>One card each, and one trick. All that you have to decide is whether your card takes it.</source>
        <translation>Jokaisella on yksi kortti, ja jaossa on yksi tikki. Pitää vain arvata, viekö korttisi sen.</translation>
    </message>
    <message>
        <source>The last deal</source>
        <translation>Viimeinen jako</translation>
    </message>
    <message>
        <source>Each deal turns up a new trump, and trumps are marked with a star. You may lead one, or play one when you have none of the suit led.</source>
        <translation>Joka jaossa käännetään uusi valtti. Valtit tunnistat tähdestä. Valtilla saa avata, ja sen saa pelata, kun avattua maata ei ole kädessä.</translation>
    </message>
    <message>
        <source>A new trump</source>
        <translation>Uusi valtti</translation>
    </message>
    <message>
        <source>You deal, so you bid last. The dealer may not make the bids add up to the number of tricks, so somebody fails in every deal. This time you may not bid {bid}.</source>
        <translation>Olet jakaja, joten tarjoat viimeisenä. Jakaja ei saa tarjota niin, että tarjoukset menevät tasan tikkien kanssa: jonkun pitää aina epäonnistua. Nyt kielletty tarjous on {bid}.</translation>
    </message>
    <message>
        <source>The hook</source>
        <translation>Koukku</translation>
    </message>
    <message>
        <source>Promise how many tricks you will take: that is your bid. Count on aces and high trumps. The aim is to take exactly that many.</source>
        <translation>Lupaa, montako tikkiä otat: se on tarjouksesi. Ässiin ja isoihin valtteihin voi yleensä luottaa. Tikkejä pitää saada tasan sen verran kuin tarjoat.</translation>
    </message>
    <message>
        <source>Bidding</source>
        <translation>Tarjoaminen</translation>
    </message>
    <message>
        <source>Your plate keeps count: first the tricks that you have taken, then your bid.</source>
        <translation>Nimikyltistäsi näet tilanteen: ensin saamasi tikit, sitten tarjouksesi.</translation>
    </message>
    <message>
        <source>A promise is a promise</source>
        <translation>Sanasta pidetään kiinni</translation>
    </message>
    <message>
        <source>You start this trick, with any card.</source>
        <translation>Saat avata tämän tikin millä kortilla haluat.</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>Avaaminen</translation>
    </message>
    <message>
        <source>The crown shows who is winning the trick.</source>
        <translation>Kruunu näyttää, kuka on viemässä tikkiä.</translation>
    </message>
    <message>
        <source>Following suit</source>
        <translation>Maan tunnustaminen</translation>
    </message>
    <message>
        <source>You have none of the suit led, so you may play any card.</source>
        <translation>Sinulla ei ole avattua maata, joten saat pelata mitä vain.</translation>
    </message>
    <message>
        <source>Only a trump can take the trick for you.</source>
        <translation>Tikin voit viedä vain valtilla.</translation>
    </message>
    <message>
        <source>You can trump</source>
        <translation>Voit lyödä valtin</translation>
    </message>
    <message>
        <source>Without a trump you cannot take this trick.</source>
        <translation>Ilman valttia et voi viedä tätä tikkiä.</translation>
    </message>
    <message>
        <source>Discarding</source>
        <translation>Sakkaaminen</translation>
    </message>
    <message numerus="yes">
        <source>You need %n more trick(s).</source>
        <translation>
            <numerusform>Tarvitset vielä %n tikin.</numerusform>
            <numerusform>Tarvitset vielä %n tikkiä.</numerusform>
        </translation>
    </message>
    <message>
        <source>You want no more tricks.</source>
        <translation>Et halua enää tikkejä.</translation>
    </message>
    <message>
        <source>You are over your bid, but each trick is still worth a point.</source>
        <translation>Menit jo yli, mutta joka tikistä saa yhä pisteen.</translation>
    </message>
    <message>
        <source>Only one card will do.</source>
        <translation>Vain yksi kortti käy.</translation>
    </message>
    <message>
        <source>A high card is likeliest to win.</source>
        <translation>Iso kortti vie varmimmin.</translation>
    </message>
    <message>
        <source>So play low.</source>
        <translation>Pelaa siis pientä.</translation>
    </message>
    <message>
        <source>Your ace was trumped</source>
        <translation>Valtti vei ässäsi</translation>
    </message>
    <message>
        <source>Trumped</source>
        <translation>Valtti vie</translation>
    </message>
    <message>
        <source>{name} had none of the suit led, and played a trump.</source>
        <translation>{name} ei voinut tunnustaa maata ja löi valtin.</translation>
    </message>
    <message>
        <source>You had none of the suit led, and played a trump.</source>
        <translation>Et voinut tunnustaa maata ja löit valtin.</translation>
    </message>
    <message>
        <source>Even the lowest trump beats the ace of another suit.</source>
        <translation>Pieninkin valtti voittaa toisen maan ässän.</translation>
    </message>
    <message>
        <source>The highest card wins</source>
        <translation>Suurin kortti vie</translation>
    </message>
    <message>
        <source>The {card} was the highest card of the suit led.</source>
        <translation>Avatun maan suurin kortti oli {card}.</translation>
    </message>
    <message>
        <source>A higher card of another suit does not count.</source>
        <translation>Toisen maan isompi kortti ei auta.</translation>
    </message>
    <message>
        <source>Whoever takes a trick leads the next.</source>
        <translation>Tikin viejä avaa seuraavan.</translation>
    </message>
    <message>
        <source>You took exactly what you bid. That earns ten points, and each trick one more.</source>
        <translation>Sait tasan sen, minkä tarjosit. Siitä saa kymmenen pistettä ja lisäksi pisteen joka tikistä.</translation>
    </message>
    <message>
        <source>You took fewer tricks than you bid. Each trick earns a point, but you miss the extra ten.</source>
        <translation>Jäit vajaaksi. Joka tikistä saa pisteen, mutta kymmenen lisäpistettä jäi saamatta.</translation>
    </message>
    <message>
        <source>Too many tricks miss the bid as too few do. Each earns a point, but not the extra ten.</source>
        <translation>Menit yli, ja se on yhtä paha kuin jäädä vajaaksi. Joka tikistä saa pisteen, mutta kymmenen lisäpistettä jäi saamatta.</translation>
    </message>
    <message numerus="yes">
        <source>You score %n point(s)</source>
        <translation>
            <numerusform>Sait %n pisteen</numerusform>
            <numerusform>Sait %n pistettä</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total wins. A full series goes from ten cards down to one and up again. H gives a hint, and a series without hints gives you a rating.</source>
        <translation>Eniten pisteitä kerännyt voittaa. Täysi pelisarja kulkee kymmenestä kortista yhteen ja takaisin. H-näppäin antaa vihjeen. Ilman vihjeitä pelaamalla saat vahvuusluvun.</translation>
    </message>
    <message>
        <source>That is the game</source>
        <translation>Siinä koko peli</translation>
    </message>
</context>
<context>
    <name>LibraryModel</name>
    <message>
        <source>Real cards</source>
        <translation>Oikeat kortit</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>avustettu</translation>
    </message>
    <message>
        <source>Ended early</source>
        <translation>Lopetettu kesken</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Vieraan</translation>
    </message>
    <message>
        <source>Cards that you have not played yet</source>
        <translation>Et ole vielä pelannut näitä kortteja</translation>
    </message>
    <message>
        <source>Daily {day}</source>
        <translation>Päivän sarja {day}</translation>
    </message>
    <message>
        <source>Version {number} of {versions}, parted in deal {deal}</source>
        <translation>Versio {number}/{versions}, eroaa jaosta {deal} alkaen</translation>
    </message>
    <message>
        <source>cards played before</source>
        <translation>jo pelatut kortit</translation>
    </message>
    <message>
        <source>an opponent failed</source>
        <translation>vastustajassa häiriö</translation>
    </message>
    <message>
        <source>Place {place} of {players}</source>
        <translation>Sija {place}/{players}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Voitit</translation>
    </message>
    <message>
        <source>Won by: {names}</source>
        <translation>Voitto: {names}</translation>
    </message>
</context>
<context>
    <name>LineChart</name>
    <message>
        <source>Deal</source>
        <translation>Jako</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Kokonaispisteet</translation>
    </message>
    <message>
        <source>Chart: {title}</source>
        <translation>Kaavio: {title}</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Best</source>
        <translation>Paras</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sinä</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Peli</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Avaa…</translation>
    </message>
    <message>
        <source>Save a &amp;copy…</source>
        <translation>Tallenna &amp;kopio…</translation>
    </message>
    <message>
        <source>Back up &amp;everything…</source>
        <translation>Var&amp;muuskopioi kaikki…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>Palauta va&amp;rmuuskopio…</translation>
    </message>
    <message>
        <source>&amp;Print the sheet…</source>
        <translation>&amp;Tulosta pistetaulukko…</translation>
    </message>
    <message>
        <source>Print a &amp;blank sheet…</source>
        <translation>Tulosta t&amp;yhjä taulukko…</translation>
    </message>
    <message>
        <source>Export as P&amp;DF…</source>
        <translation>Vie P&amp;DF-tiedostoksi…</translation>
    </message>
    <message>
        <source>Export as CS&amp;V…</source>
        <translation>Vie CS&amp;V-tiedostoksi…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Lopeta</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Muokkaa</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Tee uudelleen</translation>
    </message>
    <message>
        <source>&amp;Names…</source>
        <translation>&amp;Nimet…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Asetukset…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>K&amp;oko näyttö</translation>
    </message>
    <message>
        <source>&amp;Series</source>
        <translation>&amp;Sarja</translation>
    </message>
    <message>
        <source>&amp;Last trick</source>
        <translation>&amp;Edellinen tikki</translation>
    </message>
    <message>
        <source>Play the &amp;rest</source>
        <translation>Pelaa l&amp;oput</translation>
    </message>
    <message>
        <source>&amp;Chart of the totals</source>
        <translation>&amp;Pistekaavio</translation>
    </message>
    <message>
        <source>Copy the series c&amp;ode</source>
        <translation>&amp;Kopioi sarjakoodi</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Valmentaja</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Vihje</translation>
    </message>
    <message>
        <source>&amp;Bid chances</source>
        <translation>&amp;Onnistumisarviot</translation>
    </message>
    <message>
        <source>Card &amp;tracker</source>
        <translation>&amp;Korttilaskuri</translation>
    </message>
    <message>
        <source>&amp;Review the series</source>
        <translation>&amp;Jälkipeli</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ohje</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Säännöt</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Näppäimet</translation>
    </message>
    <message>
        <source>Show the saves and the &amp;log</source>
        <translation>Näytä tallennukset ja &amp;loki</translation>
    </message>
    <message>
        <source>&amp;About Lupaus</source>
        <translation>&amp;Tietoja Lupauksesta</translation>
    </message>
    <message>
        <source>&amp;Take back my move</source>
        <translation>&amp;Peru siirtoni</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Kumoa</translation>
    </message>
    <message>
        <source>&amp;Play on after all</source>
        <translation>&amp;Jatka sittenkin</translation>
    </message>
    <message>
        <source>&amp;End the series early</source>
        <translation>&amp;Lopeta pelisarja kesken</translation>
    </message>
</context>
<context>
    <name>Month</name>
    <message>
        <source>Days</source>
        <translation>Päivät</translation>
    </message>
    <message>
        <source>Green: played. Gold with a star: at or over par. A ring: played late.</source>
        <translation>Vihreä: pelattu. Kulta ja tähti: vähintään mestarin tulos. Rengas: pelattu jälkikäteen.</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>meneillään</translation>
    </message>
    <message>
        <source>played, but not counted</source>
        <translation>pelattu, mutta ei lasketa</translation>
    </message>
    <message>
        <source>played</source>
        <translation>pelattu</translation>
    </message>
    <message>
        <source>at or over par</source>
        <translation>vähintään mestarin tulos</translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>Names</source>
        <translation>Nimet</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Pelaajan {number} nimi</translation>
    </message>
</context>
<context>
    <name>NewSeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>Uusi pelisarja</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Jaa kortit</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Vastustajat</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Lyhyempi</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Pidempi</translation>
    </message>
    <message>
        <source>Largest hand</source>
        <translation>Suurin käsi</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Kotisäännöt…</translation>
    </message>
    <message>
        <source>Series code</source>
        <translation>Sarjakoodi</translation>
    </message>
    <message>
        <source>A friend’s series code</source>
        <translation>Kaverin sarjakoodi</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Säännöt</translation>
    </message>
    <message>
        <source>Before each series, the levels are set to suit your rating.</source>
        <translation>Tasot valitaan ennen jokaista sarjaa vahvuuslukusi mukaan.</translation>
    </message>
    <message>
        <source>That is not a series code. Check it letter by letter.</source>
        <translation>Tämä ei ole sarjakoodi. Tarkista se merkki merkiltä.</translation>
    </message>
    <message>
        <source>The code’s rules: {name}</source>
        <translation>Koodin säännöt: {name}</translation>
    </message>
    <message>
        <source>Rules: {name}</source>
        <translation>Säännöt: {name}</translation>
    </message>
</context>
<context>
    <name>NewSheetScreen</name>
    <message>
        <source>Keep score</source>
        <translation>Pistelaskija</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Aloita</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Pelaaja {number}</translation>
    </message>
    <message>
        <source>First dealer</source>
        <translation>Ensimmäinen jakaja</translation>
    </message>
    <message>
        <source>Deals first</source>
        <translation>Jakaa ensin</translation>
    </message>
    <message>
        <source>2 to 10 names, clockwise. The highest card drawn deals first.</source>
        <translation>2–10 nimeä myötäpäivään. Suurimman kortin nostanut jakaa ensin.</translation>
    </message>
    <message>
        <source>The game needs at least two players.</source>
        <translation>Peliin tarvitaan ainakin kaksi pelaajaa.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Ketkä pelaavat?</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Kotisäännöt…</translation>
    </message>
    <message>
        <source>Print a blank sheet…</source>
        <translation>Tulosta tyhjä taulukko…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)…</source>
        <translation>
            <numerusform>%n pelaaja…</numerusform>
            <numerusform>%n pelaajaa…</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Säännöt</translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s)</source>
        <translation>
            <numerusform>%n jako</numerusform>
            <numerusform>%n jakoa</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>Clear mistakes from your series come here, and a puzzle that you miss comes back later.</source>
        <translation>Sarjojesi selvät virheet tulevat tänne, ja väärin mennyt pulma palaa myöhemmin.</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>Ei kerrattavaa</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Helppo</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Keskivaikea</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Vaikea</translation>
    </message>
    <message>
        <source>You have met this one before, in other suits.</source>
        <translation>Olet nähnyt tämän ennenkin, eri mailla.</translation>
    </message>
    <message>
        <source>From a series of yours, in other suits.</source>
        <translation>Omasta sarjastasi, maat vaihdettuina.</translation>
    </message>
    <message>
        <source>What do you bid?</source>
        <translation>Mitä tarjoat?</translation>
    </message>
    <message>
        <source>One bid is clearly better than the rest.</source>
        <translation>Yksi tarjous on selvästi muita parempi.</translation>
    </message>
    <message>
        <source>One card is clearly best. Step back with the arrows below to see how the play has gone.</source>
        <translation>Yksi kortti on selvästi paras. Alla olevilla nuolilla näet, miten peli on kulkenut.</translation>
    </message>
    <message>
        <source>Which card?</source>
        <translation>Minkä kortin lyöt?</translation>
    </message>
    <message>
        <source>The trap here: {fault}.</source>
        <translation>Ansa tässä: {fault}.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Oikein!</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>Parempikin löytyi</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
    <message>
        <source>The file could not be written: {cause}</source>
        <translation>Tiedostoa ei voitu kirjoittaa: {cause}</translation>
    </message>
</context>
<context>
    <name>NumberPad</name>
    <message>
        <source>not allowed</source>
        <translation>ei sallittu</translation>
    </message>
</context>
<context>
    <name>OpenSeries</name>
    <message>
        <source>This is a guest&apos;s series, so it stays out of your statistics.</source>
        <translation>Tämä on vieraan pelisarja, joten sitä ei lasketa tilastoihisi.</translation>
    </message>
    <message>
        <source>It is mine</source>
        <translation>Se on minun</translation>
    </message>
    <message>
        <source>That file is an earlier version. The series goes on from the latest one.</source>
        <translation>Tiedosto on aiempi versio. Pelisarja jatkuu uusimmasta.</translation>
    </message>
    <message>
        <source>That file is a later version than the one you had. The series goes on from it.</source>
        <translation>Tiedosto on uudempi kuin oma versiosi. Pelisarja jatkuu siitä.</translation>
    </message>
    <message>
        <source>This version has parted from the one you had. Both are kept in your list.</source>
        <translation>Tämä versio on jatkunut eri tavalla kuin omasi. Molemmat säilyvät luettelossasi.</translation>
    </message>
    <message>
        <source>Open the earlier one</source>
        <translation>Avaa aiempi</translation>
    </message>
    <message>
        <source>The series cannot be saved: {cause}. Play on: saving is tried again and again.</source>
        <translation>Pelisarjaa ei voi tallentaa: {cause}. Voit jatkaa peliä, sillä tallennusta yritetään yhä uudelleen.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Tallenna kopio…</translation>
    </message>
    <message>
        <source>The latest moves could not be saved. Save a copy of the series somewhere else?</source>
        <translation>Viimeisimpiä siirtoja ei voitu tallentaa. Tallennetaanko pelisarjasta kopio muualle?</translation>
    </message>
</context>
<context>
    <name>OpponentWords</name>
    <message>
        <source>Trusts its high cards too much, and grabs tricks as they come.</source>
        <translation>Luottaa liikaa isoihin kortteihinsa ja ottaa tikit sitä mukaa kuin saa.</translation>
    </message>
    <message>
        <source>Counts its cards sensibly, but does not listen to the bids.</source>
        <translation>Laskee tikkinsä järkevästi, mutta ei kuuntele muiden tarjouksia.</translation>
    </message>
    <message>
        <source>Listens to the bids, remembers the big cards and plans ahead.</source>
        <translation>Kuuntelee tarjoukset, muistaa isot kortit ja miettii eteenpäin.</translation>
    </message>
    <message>
        <source>Remembers every card, and breaks your bid if that helps it win.</source>
        <translation>Muistaa joka kortin ja kaataa tarjouksesi, jos se vie voittoon.</translation>
    </message>
    <message>
        <source>An expert has no habit that you could use.</source>
        <translation>Mestarilla ei ole tapoja, joita voisit käyttää hyväksesi.</translation>
    </message>
    <message>
        <source>Loves a zero: bids it on a hand worth one doubtful trick.</source>
        <translation>Rakastaa nollaa: tarjoaa sen, jos ainoa tikki on epävarma.</translation>
    </message>
    <message>
        <source>When after tricks, leads the highest trump first.</source>
        <translation>Kun haluaa tikkejä, avaa suurimmalla valtillaan.</translation>
    </message>
    <message>
        <source>When after tricks, leads from the longest side suit.</source>
        <translation>Kun haluaa tikkejä, avaa pisimmästä sivumaastaan.</translation>
    </message>
    <message>
        <source>Hoards trumps until the tricks start to run out.</source>
        <translation>Pihtaa valttejaan, kunnes tikit alkavat käydä vähiin.</translation>
    </message>
    <message>
        <source>Counts on kings, and so often bids one too many.</source>
        <translation>Luottaa kuninkaisiin ja tarjoaa siksi usein yhden liikaa.</translation>
    </message>
    <message>
        <source>When after tricks, leads a card that is alone in its suit.</source>
        <translation>Kun haluaa tikkejä, avaa maansa ainoalla kortilla.</translation>
    </message>
    <message>
        <source>Trumps with the highest trump, where a small one would do.</source>
        <translation>Lyö suurimman valttinsa, vaikka pienikin riittäisi.</translation>
    </message>
    <message>
        <source>Saves aces for later, and leads other suits first.</source>
        <translation>Säästää ässänsä loppuun ja avaa ensin muita maita.</translation>
    </message>
    <message>
        <source>Bids with care.</source>
        <translation>Tarjoaa varovasti.</translation>
    </message>
    <message>
        <source>Bids boldly.</source>
        <translation>Tarjoaa rohkeasti.</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>You made your bid</source>
        <translation>Pidit lupauksesi</translation>
    </message>
    <message numerus="yes">
        <source>You went over by %n trick(s)</source>
        <translation>
            <numerusform>Menit tikin yli</numerusform>
            <numerusform>Menit %n tikkiä yli</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You fell short by %n trick(s)</source>
        <translation>
            <numerusform>Jäit tikin vajaaksi</numerusform>
            <numerusform>Jäit %n tikkiä vajaaksi</numerusform>
        </translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Tarjous</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Tikit</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pisteet</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Yhteensä</translation>
    </message>
    <message>
        <source>You take the lead!</source>
        <translation>Nousit johtoon!</translation>
    </message>
    <message>
        <source>{name} takes the lead</source>
        <translation>{name} nousi johtoon</translation>
    </message>
    <message>
        <source>No deal was finished</source>
        <translation>Yhtään jakoa ei pelattu loppuun</translation>
    </message>
    <message>
        <source>You share the win!</source>
        <translation>Jaettu voitto, onneksi olkoon!</translation>
    </message>
    <message>
        <source>The win is shared</source>
        <translation>Jaettu voitto</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Voitit!</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} voitti</translation>
    </message>
    <message>
        <source>Bids made</source>
        <translation>Pidetyt lupaukset</translation>
    </message>
</context>
<context>
    <name>PaperDialog</name>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
</context>
<context>
    <name>ParModel</name>
    <message>
        <source>Deal {number}</source>
        <translation>Jako {number}</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Yhteensä</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Mestari</translation>
    </message>
</context>
<context>
    <name>ParPanel</name>
    <message>
        <source>Par</source>
        <translation>Mestari</translation>
    </message>
    <message>
        <source>Watch the expert</source>
        <translation>Katso, miten mestari pelasi</translation>
    </message>
    <message>
        <source>Par is what the expert scores in your seat. It shows after each deal.</source>
        <translation>Joka jaon jälkeen näet, mitä mestari sai sinun paikallasi.</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Trump</source>
        <translation>Valtti</translation>
    </message>
    <message>
        <source>Out of the suit led</source>
        <translation>Kun maata ei ole</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Koukku</translation>
    </message>
    <message>
        <source>First lead</source>
        <translation>Ensimmäinen avaus</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Last trick</source>
        <translation>Edellinen tikki</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Lopputulos</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>Seuraava jako</translation>
    </message>
    <message>
        <source>Play the rest</source>
        <translation>Pelaa loput</translation>
    </message>
    <message>
        <source>Confirm the bid</source>
        <translation>Vahvista tarjous</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Vihje</translation>
    </message>
    <message>
        <source>Bid chances</source>
        <translation>Onnistumisarviot</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>Korttilaskuri</translation>
    </message>
    <message>
        <source>Take back my move</source>
        <translation>Peru siirtoni</translation>
    </message>
    <message>
        <source>Series code {code}</source>
        <translation>Sarjakoodi {code}</translation>
    </message>
    <message>
        <source>ended early</source>
        <translation>lopetettu kesken</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>avustettu</translation>
    </message>
</context>
<context>
    <name>PointsPage</name>
    <message>
        <source>Scoring</source>
        <translation>Pistelasku</translation>
    </message>
    <message>
        <source>A made bid</source>
        <translation>Kun tarjous osuu</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Lisäpisteet</translation>
    </message>
    <message>
        <source>Bonus for a bid of 0</source>
        <translation>Lisäpisteet nollasta</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Niiden päälle</translation>
    </message>
    <message>
        <source>What is multiplied</source>
        <translation>Mikä kerrotaan</translation>
    </message>
    <message>
        <source>× bid</source>
        <translation>× tarjous</translation>
    </message>
    <message>
        <source>× bid × bid</source>
        <translation>× tarjous × tarjous</translation>
    </message>
    <message>
        <source>A missed bid</source>
        <translation>Kun tarjous ei osu</translation>
    </message>
    <message>
        <source>For each trick taken</source>
        <translation>Pisteitä tikiltä</translation>
    </message>
    <message>
        <source>Minus for each trick off</source>
        <translation>Miinusta tikkiä kohti</translation>
    </message>
    <message>
        <source>Own numbers</source>
        <translation>Omat luvut</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message numerus="yes">
        <source>Deals for %n player(s)</source>
        <translation>
            <numerusform>Jaot %n pelaajalle</numerusform>
            <numerusform>Jaot %n pelaajalle</numerusform>
        </translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pisteet</translation>
    </message>
</context>
<context>
    <name>Primer</name>
    <message>
        <source>Follow suit if you can. The highest card takes the trick, and a trump beats other suits.</source>
        <translation>Tunnusta maata, jos voit. Suurin kortti vie tikin, ja valtti voittaa muut maat.</translation>
    </message>
    <message>
        <source>Promise</source>
        <translation>Lupaa</translation>
    </message>
    <message>
        <source>Look at your cards, and say how many tricks you will take.</source>
        <translation>Katso korttisi ja kerro, montako tikkiä otat.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Pelaa</translation>
    </message>
    <message>
        <source>Keep your word</source>
        <translation>Pidä sanasi</translation>
    </message>
    <message>
        <source>Take exactly what you promised, and score ten points more.</source>
        <translation>Ota täsmälleen lupaamasi määrä, niin saat kymmenen pistettä lisää.</translation>
    </message>
    <message>
        <source>Every move is saved as you play. Your series will be listed here.</source>
        <translation>Jokainen siirto tallentuu itsestään. Pelisarjasi tulevat näkyviin tähän.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>There is no printer. Save as PDF</source>
        <translation>Tulostinta ei ole. Tallenna PDF-tiedostona</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-tiedosto</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>The page could not be printed.</source>
        <translation>Sivua ei voitu tulostaa.</translation>
    </message>
    <message>
        <source>Ended early</source>
        <translation>Lopetettu kesken</translation>
    </message>
    <message>
        <source>Write the names clockwise, starting from the first dealer.</source>
        <translation>Kirjoita nimet myötäpäivään ensimmäisestä jakajasta alkaen.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Sijoitukset</translation>
    </message>
    <message>
        <source>Each cell has tricks/bid and the running total. A made bid is ringed. A corner marks the dealer.</source>
        <translation>Ruudussa on tikit/tarjous ja kokonaispisteet. Osunut tarjous ympyröidään. Kulmamerkki näyttää jakajan.</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Which series</source>
        <translation>Mitkä pelisarjat</translation>
    </message>
    <message>
        <source>Played on your own</source>
        <translation>Omin avuin pelatut</translation>
    </message>
    <message>
        <source>Wins by level</source>
        <translation>Voitot tasoittain</translation>
    </message>
    <message>
        <source>Wins by table size</source>
        <translation>Voitot pöydän koon mukaan</translation>
    </message>
    <message>
        <source>Counted apart</source>
        <translation>Erikseen laskettavat</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Kehitys</translation>
    </message>
    <message>
        <source>Series with hints or take-backs, with cards that you had played before, or with a failed opponent.</source>
        <translation>Pelisarjat, joissa käytit vihjeitä tai peruit siirtoja, joiden kortit olit jo pelannut tai joissa vastustajalle tuli häiriö.</translation>
    </message>
    <message>
        <source>Play a series</source>
        <translation>Pelaa sarja</translation>
    </message>
    <message>
        <source>Play a series without hints, and you get a rating. It comes from your choices, so luck does not move it, and it shows which mistakes cost you most.</source>
        <translation>Pelaa sarja ilman vihjeitä, niin saat vahvuusluvun. Se lasketaan valinnoistasi, joten tuuri ei siihen vaikuta. Samalla näet, mitkä virheet maksavat sinulle eniten.</translation>
    </message>
    <message>
        <source>How good are you?</source>
        <translation>Kuinka hyvä olet?</translation>
    </message>
    <message>
        <source>Your kinds of mistake</source>
        <translation>Virheesi lajeittain</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Keskinäiset tulokset</translation>
    </message>
    <message>
        <source>Rated series</source>
        <translation>Arvioidut sarjat</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Vahvuusluku</translation>
    </message>
    <message>
        <source>Bids by hand size</source>
        <translation>Tarjoukset käden koon mukaan</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Omat ennätykset</translation>
    </message>
    <message>
        <source>Points lost a deal, in reviewed series</source>
        <translation>Virheisiin menneet pisteet jakoa kohti</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Menetetyt pisteet</translation>
    </message>
    <message>
        <source>Reviewed series</source>
        <translation>Pelisarja</translation>
    </message>
    <message>
        <source>You win twice your share at this level. It is time to move up.</source>
        <translation>Tämä taso on sinulle jo helppo. Kokeile seuraavaa!</translation>
    </message>
    <message>
        <source>Next series: {level}</source>
        <translation>Seuraava pelisarja: {level}</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>{name} deals</source>
        <translation>{name} jakaa</translation>
    </message>
    <message>
        <source>What is your bid?</source>
        <translation>Paljonko tarjoat?</translation>
    </message>
    <message>
        <source>{sum} bid of {cards}</source>
        <translation>Tarjottu {sum}/{cards}</translation>
    </message>
    <message>
        <source>You bid {bid}. How many tricks did you take?</source>
        <translation>Tarjouksesi oli {bid}. Montako tikkiä otit?</translation>
    </message>
    <message>
        <source>{sum} taken of {cards}</source>
        <translation>Otettu {sum}/{cards}</translation>
    </message>
    <message>
        <source>If it was bid all the same, correct the deal.</source>
        <translation>Jos niin silti tarjottiin, korjaa jakoa.</translation>
    </message>
    <message>
        <source>{count} would not add up: the deal has {tricks}, with {left} left.</source>
        <translation>{count} ei täsmää: jaossa on {tricks}, ja jäljellä on {left}.</translation>
    </message>
    <message>
        <source>That leaves {tricks}. Press Enter to agree.</source>
        <translation>Jäljelle jää {tricks}. Hyväksy painamalla Enter.</translation>
    </message>
    <message>
        <source>The others have overbid, so the dealer may bid anything.</source>
        <translation>Muut ovat jo tarjonneet yli, joten jakaja saa tarjota mitä vain.</translation>
    </message>
    <message>
        <source>Sitting out this deal: {names}</source>
        <translation>Tämän jaon jättää väliin: {names}</translation>
    </message>
    <message>
        <source>Click a number, or type it.</source>
        <translation>Napsauta numeroa tai näppäile se.</translation>
    </message>
    <message>
        <source>Nobody made their bid in the last deal.</source>
        <translation>Edellisessä jaossa kenenkään tarjous ei osunut.</translation>
    </message>
    <message>
        <source>Made their bid in the last deal: {names}</source>
        <translation>Edellisessä jaossa osuivat: {names}</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>The last trick. Click or press Esc to go on.</source>
        <translation>Edellinen tikki. Jatka napsauttamalla tai painamalla Esc.</translation>
    </message>
    <message>
        <source>Your lead. Until then you can change your bid.</source>
        <translation>Sinä avaat. Sitä ennen voit muuttaa tarjoustasi.</translation>
    </message>
    <message>
        <source>The rest of the tricks are yours.</source>
        <translation>Loput tikit ovat sinun.</translation>
    </message>
    <message>
        <source>You cannot take another trick.</source>
        <translation>Et saa enää yhtään tikkiä.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Sinun vuorosi.</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>Sinä avaat.</translation>
    </message>
    <message>
        <source>How many tricks will you take?</source>
        <translation>Montako tikkiä tarjoat?</translation>
    </message>
    <message>
        <source>You can still change your bid.</source>
        <translation>Voit vielä muuttaa tarjoustasi.</translation>
    </message>
    <message>
        <source>Bid first: how many tricks will you take?</source>
        <translation>Tarjoa ensin: montako tikkiä otat?</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Puzzles</source>
        <translation>Pulmat</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Sekalaiset</translation>
    </message>
    <message>
        <source>Bidding</source>
        <translation>Tarjoaminen</translation>
    </message>
    <message>
        <source>Take or duck</source>
        <translation>Ota vai väistä</translation>
    </message>
    <message>
        <source>What to keep</source>
        <translation>Mitä säästää</translation>
    </message>
    <message>
        <source>What to lead</source>
        <translation>Millä avata</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Omat virheet</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Aihe</translation>
    </message>
    <message>
        <source>Your record of puzzles could not be read. It is kept as {file}.</source>
        <translation>Pulmien kirjanpitoa ei voitu lukea. Se on tallessa nimellä {file}.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Seuraava pulma</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
</context>
<context>
    <name>RatingPlate</name>
    <message>
        <source>From the points that your choices lose, so luck does not move it. Assisted series do not count.</source>
        <translation>Lasketaan pisteistä, jotka valintasi maksavat, joten tuuri ei vaikuta siihen. Avustetut pelisarjat eivät ole mukana.</translation>
    </message>
</context>
<context>
    <name>RatingWords</name>
    <message>
        <source>Your rating: {value} ± {error}</source>
        <translation>Vahvuuslukusi: {value} ± {error}</translation>
    </message>
    <message>
        <source>bidding too high</source>
        <translation>liian suuri tarjous</translation>
    </message>
    <message>
        <source>bidding too low</source>
        <translation>liian pieni tarjous</translation>
    </message>
    <message>
        <source>taking tricks too soon</source>
        <translation>tikin otto liian aikaisin</translation>
    </message>
    <message>
        <source>letting a trick go</source>
        <translation>tikin päästäminen</translation>
    </message>
    <message>
        <source>keeping a dangerous card</source>
        <translation>vaarallisen kortin pitäminen</translation>
    </message>
    <message>
        <source>missing a void</source>
        <translation>maan tyhjentämättä jättäminen</translation>
    </message>
    <message>
        <source>wasting a winner</source>
        <translation>voittokortin tuhlaus</translation>
    </message>
    <message>
        <source>letting a rival off</source>
        <translation>vastustajan säästäminen</translation>
    </message>
    <message>
        <source>other choices of card</source>
        <translation>muu korttivalinta</translation>
    </message>
    <message>
        <source>What costs you most: {fault}, {points} points a deal.</source>
        <translation>Eniten sinulle maksaa {fault}: {points} pistettä jakoa kohti.</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message>
        <source>{some} and {last}</source>
        <translation>{some} ja {last}</translation>
    </message>
    <message>
        <source>clubs</source>
        <comment>of which one has none</comment>
        <translation>ristiä</translation>
    </message>
    <message>
        <source>diamonds</source>
        <comment>of which one has none</comment>
        <translation>ruutua</translation>
    </message>
    <message>
        <source>hearts</source>
        <comment>of which one has none</comment>
        <translation>herttaa</translation>
    </message>
    <message>
        <source>spades</source>
        <comment>of which one has none</comment>
        <translation>pataa</translation>
    </message>
    <message numerus="yes">
        <source>{cards}: %n sure trump(s).</source>
        <translation>
            <numerusform>{cards} on varma valtti.</numerusform>
            <numerusform>{cards} ovat %n varmaa valttia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} take(s) a trick nearly always.</source>
        <translation>
            <numerusform>{cards} vie tikin lähes aina.</numerusform>
            <numerusform>{cards} vievät tikin lähes aina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} usually take(s) a trick.</source>
        <translation>
            <numerusform>{cards} vie yleensä tikin.</numerusform>
            <numerusform>{cards} vievät yleensä tikin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} win(s) about half the time.</source>
        <translation>
            <numerusform>{cards} voittaa noin joka toinen kerta.</numerusform>
            <numerusform>{cards} voittavat noin joka toinen kerta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} win(s) now and then.</source>
        <translation>
            <numerusform>{cards} voittaa silloin tällöin.</numerusform>
            <numerusform>{cards} voittavat silloin tällöin.</numerusform>
        </translation>
    </message>
    <message>
        <source>The long shots add up to {x} tricks.</source>
        <translation>Pienistä mahdollisuuksista kertyy {x} tikkiä.</translation>
    </message>
    <message>
        <source>No one card of yours is likely to take a trick.</source>
        <translation>Mikään korttisi ei todennäköisesti vie tikkiä.</translation>
    </message>
    <message>
        <source>This hand is best played to lose.</source>
        <translation>Tällä kädellä kannattaa vältellä tikkejä.</translation>
    </message>
    <message>
        <source>You cannot see your card, so go by the others&apos; cards and bids.</source>
        <translation>Et näe korttiasi, joten päättele muiden korteista ja tarjouksista.</translation>
    </message>
    <message>
        <source>The hook bars {x}.</source>
        <translation>Koukku estää tarjouksen {x}.</translation>
    </message>
    <message>
        <source>The others have bid high, so tricks will be fought for.</source>
        <translation>Muut ovat tarjonneet paljon, joten tikeistä tapellaan.</translation>
    </message>
    <message>
        <source>The others have bid low, so tricks will come your way.</source>
        <translation>Muut ovat tarjonneet vähän, joten tikkejä on tarjolla.</translation>
    </message>
    <message>
        <source>You make it {p} times in 100 if you bid {best}, and {q} if you bid {other}.</source>
        <translation>Tarjous {best} onnistuu {p} kertaa sadasta, tarjous {other} taas {q} kertaa.</translation>
    </message>
    <message>
        <source>With everyone&apos;s points counted, the coach is unsure which is better.</source>
        <translation>Kun kaikkien pisteet lasketaan, ei ole varmaa, kumpi on parempi.</translation>
    </message>
    <message>
        <source>It is your only choice.</source>
        <translation>Muuta vaihtoehtoa ei ole.</translation>
    </message>
    <message numerus="yes">
        <source>You need %n more trick(s).</source>
        <translation>
            <numerusform>Tarvitset vielä %n tikin.</numerusform>
            <numerusform>Tarvitset vielä %n tikkiä.</numerusform>
        </translation>
    </message>
    <message>
        <source>You want no more tricks.</source>
        <translation>Et halua enää tikkejä.</translation>
    </message>
    <message>
        <source>Your bid is lost, but tricks still score.</source>
        <translation>Tarjous ei enää osu, mutta tikeistä saa yhä pisteitä.</translation>
    </message>
    <message>
        <source>Your bid is lost, so play to spoil the others&apos;.</source>
        <translation>Tarjous ei enää osu, joten yritä kaataa muut.</translation>
    </message>
    <message>
        <source>Your {cards} will see to that, so you can lose this one.</source>
        <translation>Sen hoitaa varmasti {cards}, joten tämän voit hävitä.</translation>
    </message>
    <message>
        <source>Your {cards} should see to that, so you can lose this one.</source>
        <translation>Siihen riittää luultavasti {cards}, joten tämän voit hävitä.</translation>
    </message>
    <message>
        <source>Go for this trick: you take it {p} times in 100 with {best}, and {q} with {other}.</source>
        <translation>Yritä tätä tikkiä: {best} vie sen {p} kertaa sadasta, {other} vain {q} kertaa.</translation>
    </message>
    <message>
        <source>Take this trick with {best}, rather than lose it with {other}.</source>
        <translation>Ota tämä tikki: {best} vie sen, {other} tuskin.</translation>
    </message>
    <message>
        <source>The danger is taking too many.</source>
        <translation>Vaarana on mennä yli.</translation>
    </message>
    <message>
        <source>Lose this trick with {best}, rather than take it with {other}.</source>
        <translation>Häviä tämä tikki: {other} veisi sen, {best} tuskin.</translation>
    </message>
    <message>
        <source>Stay out of this trick: you take it {p} times in 100 with {best}, and {q} with {other}.</source>
        <translation>Vältä tätä tikkiä: {best} vie sen {p} kertaa sadasta, {other} taas {q} kertaa.</translation>
    </message>
    <message>
        <source>You can hardly help taking this one, though.</source>
        <translation>Tätä tikkiä et silti juuri voi välttää.</translation>
    </message>
    <message>
        <source>Win with {best} and save {other}: it takes a later trick {p} times in 100.</source>
        <translation>Tähän riittää {best}. Säästä {other}: se vie myöhemmin tikin {p} kertaa sadasta.</translation>
    </message>
    <message>
        <source>Win with {best}, the stronger card: kept, it could take one too many.</source>
        <translation>Ota tikki isommalla: jos {best} jää käteen, se voi viedä tikin liikaa.</translation>
    </message>
    <message>
        <source>Save {other}: it takes a later trick {p} times in 100.</source>
        <translation>Säästä {other}: se vie myöhemmin tikin {p} kertaa sadasta.</translation>
    </message>
    <message>
        <source>{other} is safe to keep: it takes a later trick {p} times in 100.</source>
        <translation>{other} saa jäädä käteen: se vie myöhemmin tikin {p} kertaa sadasta.</translation>
    </message>
    <message>
        <source>Get rid of {best} now: kept, it could take a trick too many.</source>
        <translation>Pelaa {best} nyt pois: käteen jäädessään se voi viedä tikin liikaa.</translation>
    </message>
    <message>
        <source>Lead {best}: whoever holds a trump must play one.</source>
        <translation>Avaa valtilla {best}: silloin muiden on tunnustettava valttia.</translation>
    </message>
    <message>
        <source>After {best} you are out of {suit}, and can trump them.</source>
        <translation>Kun {best} on pelattu, sinulla ei ole {suit} ja voit lyödä valtilla.</translation>
    </message>
    <message>
        <source>After {best} you are out of {suit}, and no longer have to follow them.</source>
        <translation>Kun {best} on pelattu, sinun ei enää tarvitse tunnustaa {suit}.</translation>
    </message>
    <message>
        <source>Much hangs on {best}, which takes a later trick {p} times in 100.</source>
        <translation>Ratkaiseva kortti on {best}, joka vie myöhemmin tikin {p} kertaa sadasta.</translation>
    </message>
    <message>
        <source>No card is clearly better: you make your bid {p} times in 100.</source>
        <translation>Mikään kortti ei ole selvästi muita parempi: onnistut {p} kertaa sadasta.</translation>
    </message>
    <message>
        <source>No card is clearly better than another here.</source>
        <translation>Mikään kortti ei ole tässä selvästi muita parempi.</translation>
    </message>
    <message>
        <source>These cards play alike: nothing that matters lies between them.</source>
        <translation>Kortit ovat samanarvoiset: niiden väliin ei jää ratkaisevia kortteja.</translation>
    </message>
    <message>
        <source>{name} plays after you, and is out of {suit}.</source>
        <translation>{name} pelaa jälkeesi eikä voi enää tunnustaa {suit}.</translation>
    </message>
    <message>
        <source>{name} plays after you, and still needs tricks.</source>
        <translation>{name} pelaa jälkeesi ja tarvitsee vielä tikkejä.</translation>
    </message>
    <message>
        <source>{name} plays after you, and wants no more tricks.</source>
        <translation>{name} pelaa jälkeesi eikä halua enää tikkejä.</translation>
    </message>
    <message>
        <source>You make your bid {p} times in 100 with {best}, and {q} with {other}.</source>
        <translation>Kortilla {best} onnistut {p} kertaa sadasta, kortilla {other} vain {q} kertaa.</translation>
    </message>
    <message>
        <source>Your own bid is made about as often with {best} as with {other}.</source>
        <translation>Oman tarjouksesi kannalta {best} ja {other} ovat suunnilleen yhtä hyviä.</translation>
    </message>
    <message>
        <source>Your own bid suffers, made {p} times in 100 with {best} and {q} with {other}, but it pays.</source>
        <translation>Oma tarjouksesi kärsii, mutta se kannattaa: kortilla {best} onnistut {p} ja kortilla {other} taas {q} kertaa sadasta.</translation>
    </message>
    <message>
        <source>Your bid can hardly be saved.</source>
        <translation>Tarjoustasi tuskin voi enää pelastaa.</translation>
    </message>
    <message>
        <source>On average you score {x} points more with {best} than with {other}.</source>
        <translation>Keskimäärin {best} tuo sinulle {x} pistettä enemmän kuin {other}.</translation>
    </message>
    <message>
        <source>{name} still needs tricks, and scores {x} points less if you play {best}.</source>
        <translation>{name} tarvitsee vielä tikkejä ja saa {x} pistettä vähemmän, jos pelaat kortin {best}.</translation>
    </message>
    <message>
        <source>{name} wants no more tricks, and scores {x} points less if you play {best}.</source>
        <translation>{name} ei halua enää tikkejä ja saa {x} pistettä vähemmän, jos pelaat kortin {best}.</translation>
    </message>
    <message>
        <source>{name} scores {x} points less if you choose {best}.</source>
        <translation>{name} saa {x} pistettä vähemmän, jos valintasi on {best}.</translation>
    </message>
</context>
<context>
    <name>RetryScreen</name>
    <message>
        <source>Try again</source>
        <translation>Yritä uudelleen</translation>
    </message>
    <message>
        <source>Your series stays as it was.</source>
        <translation>Pelisarjasi pysyy ennallaan.</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Takaisin jälkipeliin</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Takaisin</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Virheet</translation>
    </message>
    <message>
        <source>Costliest choices</source>
        <translation>Pahimmat virheet</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Edellinen siirto</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Seuraava siirto</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Kädet auki</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Kokeile</translation>
    </message>
    <message>
        <source>No mistakes found.</source>
        <translation>Virheitä ei löytynyt.</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Yritä uudelleen tästä</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Näytä</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Jälkipeli</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Jatka</translation>
    </message>
</context>
<context>
    <name>RotationEdit</name>
    <message>
        <source>A deal of no trump too</source>
        <translation>Myös jako ilman valttia</translation>
    </message>
    <message>
        <source>Press a card to move it earlier.</source>
        <translation>Paina korttia siirtääksesi sitä aiemmaksi.</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules of Lupaus</source>
        <translation>Lupauksen säännöt</translation>
    </message>
    <message>
        <source>Look at your cards and promise how many tricks you will take. Then take exactly that many, no more and no fewer. The highest total after the last deal wins, and a tie is a shared win.</source>
        <translation>Katso korttisi ja lupaa, montako tikkiä otat. Ota sitten täsmälleen niin monta, ei enempää eikä vähempää. Eniten pisteitä kerännyt voittaa viimeisen jaon jälkeen. Tasapisteissä voitto jaetaan.</translation>
    </message>
    <message>
        <source>House rules in force:</source>
        <translation>Voimassa olevat kotisäännöt:</translation>
    </message>
    <message>
        <source>A hand and the stock.</source>
        <translation>Käsi ja loppupakka.</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>Jakaminen</translation>
    </message>
    <message>
        <source>The others’ cards, and yours.</source>
        <translation>Muiden kortit ja omasi.</translation>
    </message>
    <message>
        <source>Bidding starts on the dealer’s left and ends with the dealer. A bid is a number of tricks, from 0 to the number of cards in your hand, and nobody may pass. You may change your bid until the next player has bid, and the dealer may until the first card is led.</source>
        <translation>Jakajan vasemmalla puolella istuva tarjoaa ensin ja jakaja viimeisenä. Tarjous on tikkien määrä nollasta käden korttimäärään, eikä passata saa. Tarjousta voi muuttaa, kunnes seuraava on tarjonnut. Jakaja voi muuttaa omaansa, kunnes ensimmäinen kortti on pelattu.</translation>
    </message>
    <message>
        <source>Bidding</source>
        <translation>Tarjoaminen</translation>
    </message>
    <message>
        <source>With {cards} each and {sum} bid so far, the dealer may not bid {bid}.</source>
        <translation>Kädessä on {cards} ja muut ovat tarjonneet yhteensä {sum}, joten jakaja ei saa tarjota {bid}.</translation>
    </message>
    <message>
        <source>The highest card of the suit led takes the trick, and its taker leads to the next.</source>
        <translation>Avatun maan suurin kortti vie tikin, ja tikin ottanut avaa seuraavan.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Pelaaminen</translation>
    </message>
    <message>
        <source>Clubs were led, and the highest club takes the trick: {card}. The ace is only a discard.</source>
        <translation>Tikki avattiin ristillä, joten sen vie suurin risti eli {card}. Sakattu ässä ei voita.</translation>
    </message>
    <message>
        <source>The third player is out of clubs and plays a trump. The {card} takes the trick.</source>
        <translation>Kolmannella pelaajalla ei ole ristiä, ja hän lyö valtin. Tikin vie {card}.</translation>
    </message>
    <message>
        <source>On the score sheet, 1/2 means one trick taken of two bid. The other number is the running total. A made bid is ringed, and a corner marks the dealer.</source>
        <translation>Pistetaulukossa 1/2 tarkoittaa yhtä otettua tikkiä kahdesta tarjotusta. Ruudun toinen luku on kokonaispisteet. Osunut tarjous on ympyröity, ja kulmamerkki näyttää jakajan.</translation>
    </message>
    <message>
        <source>Too many tricks miss the bid just as too few do.</source>
        <translation>Tarjous ei osu, jos menee yli tai jää vajaaksi.</translation>
    </message>
    <message>
        <source>It is shuffled for every deal. Everyone draws a card, and the highest deals first; those who tie draw again. The turn to deal then passes to the left.</source>
        <translation>Pakka sekoitetaan joka jakoon. Aluksi jokainen nostaa kortin, ja suurimman nostanut jakaa ensin. Tasoihin päätyneet nostavat uudelleen. Jakovuoro kiertää myötäpäivään.</translation>
    </message>
    <message>
        <source>Cards go round one at a time, from the dealer’s left. The rest are the stock, and are not played.</source>
        <translation>Kortit jaetaan yksitellen jakajan vasemmalta puolelta alkaen. Loput ovat loppupakka, jolla ei pelata.</translation>
    </message>
    <message>
        <source>Any card may be led. The others play one card each, clockwise, and must follow suit if they can.</source>
        <translation>Avata saa millä kortilla tahansa. Muut pelaavat kukin yhden kortin myötäpäivään, ja maata on tunnustettava.</translation>
    </message>
    <message>
        <source>A trump beats every other suit, so a trick with trumps in it goes to the highest of them. A trump may be led at any time.</source>
        <translation>Valtti voittaa muut maat: jos tikissä on valtteja, niistä suurin vie sen. Valtilla saa avata milloin vain.</translation>
    </message>
    <message>
        <source>Nobody has to trump.</source>
        <translation>Valttia ei ole pakko lyödä.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pisteet</translation>
    </message>
</context>
<context>
    <name>Score</name>
    <message>
        <source>Solved</source>
        <translation>Ratkaistu</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>Peräkkäin</translation>
    </message>
    <message>
        <source>Mistakes due</source>
        <translation>Kerrattavia</translation>
    </message>
</context>
<context>
    <name>ScorekeeperScreen</name>
    <message>
        <source>Undo</source>
        <translation>Kumoa</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Tee uudelleen</translation>
    </message>
    <message>
        <source>Correct a deal…</source>
        <translation>Korjaa jako…</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Kaavio</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Pelaajat…</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>&amp;New series…</source>
        <translation>&amp;Uusi pelisarja…</translation>
    </message>
    <message>
        <source>Toda&amp;y’s series</source>
        <translation>Pä&amp;ivän sarja</translation>
    </message>
    <message>
        <source>&amp;Keep score for real cards…</source>
        <translation>Pistelaskija &amp;oikeille korteille…</translation>
    </message>
    <message>
        <source>&amp;All evenings</source>
        <translation>Kaikki p&amp;eli-illat</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>Aloitus&amp;näkymä</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>&amp;Pulmat</translation>
    </message>
    <message>
        <source>Pr&amp;ogress</source>
        <translation>K&amp;ehitys</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>&amp;Opastettu peli</translation>
    </message>
</context>
<context>
    <name>SeatPanel</name>
    <message>
        <source>Face</source>
        <translation>Kasvot</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>This seat’s level</source>
        <translation>Tämän paikan taso</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <translation>Kuka tässä istuu?</translation>
    </message>
    <message>
        <source>Your face and name</source>
        <translation>Omat kasvosi ja nimesi</translation>
    </message>
    <message>
        <source>Face {number}</source>
        <translation>Kasvot {number}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Nimesi</translation>
    </message>
    <message>
        <source>Click another seat to choose who sits there.</source>
        <translation>Napsauta toista paikkaa, niin voit valita, kuka siinä istuu.</translation>
    </message>
</context>
<context>
    <name>SeatingDialog</name>
    <message>
        <source>At the table</source>
        <translation>Pöydässä</translation>
    </message>
    <message>
        <source>In seating order, clockwise. Earlier deals stay as they are.</source>
        <translation>Istumajärjestyksessä myötäpäivään. Pelatut jaot eivät muutu.</translation>
    </message>
    <message>
        <source>Somebody joins</source>
        <translation>Joku tulee mukaan</translation>
    </message>
    <message>
        <source>A newcomer has not played yet. Undo takes the joining back.</source>
        <translation>Tulokas ei ole vielä pelannut. Mukaantulon voi kumota.</translation>
    </message>
    <message>
        <source>The deal under way starts again.</source>
        <translation>Kesken oleva jako alkaa alusta.</translation>
    </message>
    <message>
        <source>The pack is now enough for {cards} each.</source>
        <translation>Pakasta riittää nyt kullekin {cards}.</translation>
    </message>
</context>
<context>
    <name>SeriesCommands</name>
    <message>
        <source>PDF document</source>
        <translation>PDF-tiedosto</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-taulukko</translation>
    </message>
    <message>
        <source>Save the score sheet</source>
        <translation>Tallenna pistetaulukko</translation>
    </message>
    <message>
        <source>The series code {code} is copied. It brings the same cards and rivals on any computer.</source>
        <translation>Sarjakoodi {code} on kopioitu. Sillä saa samat kortit ja vastustajat millä tahansa koneella.</translation>
    </message>
</context>
<context>
    <name>SeriesGraph</name>
    <message>
        <source>Your lead over the others&apos; mean</source>
        <translation>Ero muiden keskiarvoon</translation>
    </message>
</context>
<context>
    <name>SeriesList</name>
    <message>
        <source>Your series</source>
        <translation>Pelisarjasi</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Avaa</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Haku</translation>
    </message>
    <message>
        <source>Search by name, level or date</source>
        <translation>Hae nimellä, tasolla tai päivällä</translation>
    </message>
    <message>
        <source>No series matches that.</source>
        <translation>Haulla ei löydy pelisarjoja.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Kumoa</translation>
    </message>
    <message>
        <source>It is mine</source>
        <translation>Se on minun</translation>
    </message>
    <message>
        <source>Deleted: {series}</source>
        <translation>Poistettiin: {series}</translation>
    </message>
</context>
<context>
    <name>SeriesScreen</name>
    <message>
        <source>Review</source>
        <translation>Jälkipeli</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Pelaa uudelleen</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalenteri</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>Aloitusnäkymä</translation>
    </message>
    <message>
        <source>The coach is weighing your choices…</source>
        <translation>Valmentaja punnitsee valintojasi…</translation>
    </message>
</context>
<context>
    <name>SetTable</name>
    <message>
        <source>Players</source>
        <translation>Pelaajia</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n pelaaja</numerusform>
            <numerusform>%n pelaajaa</numerusform>
        </translation>
    </message>
    <message>
        <source>Seat {number}: {name}</source>
        <translation>Paikka {number}: {name}</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Asetukset</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Pelaaminen</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Hidas</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Tavallinen</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Nopea</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Välitön</translation>
    </message>
    <message>
        <source>&amp;Pace</source>
        <translation>&amp;Tahti</translation>
    </message>
    <message>
        <source>&amp;Confirm my moves</source>
        <translation>&amp;Vahvista siirtoni</translation>
    </message>
    <message>
        <source>Play my &amp;only legal card for me</source>
        <translation>Pelaa &amp;ainoa sallittu kortti puolestani</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>Vähennä &amp;liikettä</translation>
    </message>
    <message>
        <source>&amp;Mute the sounds</source>
        <translation>&amp;Mykistä äänet</translation>
    </message>
    <message>
        <source>Keep the opponents &amp;quiet</source>
        <translation>&amp;Hiljennä vastustajat</translation>
    </message>
    <message>
        <source>Show the small buttons on the &amp;table</source>
        <translation>&amp;Näytä pöydän pikkupainikkeet</translation>
    </message>
    <message>
        <source>Tell my &amp;worst choice after each deal</source>
        <translation>Kerro &amp;pahin valintani joka jaon jälkeen</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Ulkoasu</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vihreä</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Sininen</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Viininpunainen</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Harmaa</translation>
    </message>
    <message>
        <source>&amp;Felt</source>
        <translation>V&amp;erka</translation>
    </message>
    <message>
        <source>Knitted stars</source>
        <translation>Neuletähdet</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>Järvet</translation>
    </message>
    <message>
        <source>Spruces</source>
        <translation>Kuuset</translation>
    </message>
    <message>
        <source>Golden rings</source>
        <translation>Kultarenkaat</translation>
    </message>
    <message>
        <source>Card &amp;back</source>
        <translation>Korttien selkä&amp;puoli</translation>
    </message>
    <message>
        <source>Low to high</source>
        <translation>Pienestä suureen</translation>
    </message>
    <message>
        <source>High to low</source>
        <translation>Suuresta pieneen</translation>
    </message>
    <message>
        <source>High to low, trumps first</source>
        <translation>Suuresta pieneen, valtit ensin</translation>
    </message>
    <message>
        <source>Low to high, trumps last</source>
        <translation>Pienestä suureen, valtit viimeisinä</translation>
    </message>
    <message>
        <source>&amp;Hand order</source>
        <translation>Käden &amp;järjestys</translation>
    </message>
    <message>
        <source>Corner &amp;indices</source>
        <translation>&amp;Kulmamerkinnät</translation>
    </message>
    <message>
        <source>A colour for each &amp;suit</source>
        <translation>&amp;Oma väri joka maalle</translation>
    </message>
</context>
<context>
    <name>SheetModel</name>
    <message>
        <source>in the lead</source>
        <translation>johdossa</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>meneillään</translation>
    </message>
    <message>
        <source>dealer</source>
        <translation>jakaja</translation>
    </message>
    <message>
        <source>no bid yet</source>
        <translation>ei vielä tarjousta</translation>
    </message>
    <message>
        <source>bid {bid}</source>
        <translation>tarjous {bid}</translation>
    </message>
    <message>
        <source>not in this deal</source>
        <translation>ei mukana tässä jaossa</translation>
    </message>
    <message>
        <source>joins with {total}</source>
        <translation>tulee mukaan, aluksi {total}</translation>
    </message>
    <message>
        <source>made</source>
        <translation>osui</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>ei osunut</translation>
    </message>
    <message>
        <source>total {total}</source>
        <translation>yhteensä {total}</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>Bid: {name}</source>
        <translation>Tarjous: {name}</translation>
    </message>
    <message>
        <source>Tricks: {name}</source>
        <translation>Tikit: {name}</translation>
    </message>
    <message>
        <source>Points: {name}</source>
        <translation>Pisteet: {name}</translation>
    </message>
    <message>
        <source>Total: {name}</source>
        <translation>Yhteensä: {name}</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Jako</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kortteja</translation>
    </message>
</context>
<context>
    <name>SheetView</name>
    <message>
        <source>Score sheet</source>
        <translation>Pistetaulukko</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopioi</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Valitse kaikki</translation>
    </message>
</context>
<context>
    <name>Skill</name>
    <message>
        <source>Example: {points}</source>
        <translation>Esimerkki: {points}</translation>
    </message>
</context>
<context>
    <name>SpellingsDialog</name>
    <message>
        <source>Join two names</source>
        <translation>Yhdistä kaksi nimeä</translation>
    </message>
    <message>
        <source>This name</source>
        <translation>Tämä nimi</translation>
    </message>
    <message>
        <source>is the same person as</source>
        <translation>on sama ihminen kuin</translation>
    </message>
    <message>
        <source>Part them</source>
        <translation>Erota</translation>
    </message>
    <message>
        <source>Choose two different names.</source>
        <translation>Valitse kaksi eri nimeä.</translation>
    </message>
    <message>
        <source>They are two people: both played on {day}.</source>
        <translation>He ovat eri ihmisiä: molemmat pelasivat {day}.</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Go on playing</source>
        <translation>Jatka peliä</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>Aloitusnäkymä</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Pelaa uudelleen</translation>
    </message>
    <message>
        <source>No deal was finished</source>
        <translation>Yhtään jakoa ei pelattu loppuun</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} voitti!</translation>
    </message>
    <message>
        <source>A shared win: {names}</source>
        <translation>Jaettu voitto: {names}</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>Continue</source>
        <translation>Jatka</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Opettele pelaamaan</translation>
    </message>
    <message>
        <source>A guided game of three deals</source>
        <translation>Opastettu kolmen jaon peli</translation>
    </message>
    <message>
        <source>New series</source>
        <translation>Uusi pelisarja</translation>
    </message>
    <message>
        <source>Set the table…</source>
        <translation>Kokoa pöytä…</translation>
    </message>
    <message>
        <source>Keep score for real cards</source>
        <translation>Pistelaskija oikeille korteille</translation>
    </message>
    <message>
        <source>Today’s series</source>
        <translation>Päivän sarja</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Pulmat</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Kehitys</translation>
    </message>
    <message>
        <source>Choose the players, the level and the house rules</source>
        <translation>Valitse pelaajat, taso ja kotisäännöt</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n pelaaja</numerusform>
            <numerusform>%n pelaajaa</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SteppingScreen</name>
    <message>
        <source>Back</source>
        <translation>Takaisin</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Edellinen siirto</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Seuraava siirto</translation>
    </message>
    <message>
        <source>Move {number} of {moves}</source>
        <translation>Siirto {number}/{moves}</translation>
    </message>
</context>
<context>
    <name>StoryPanel</name>
    <message>
        <source>{points} points better than any other</source>
        <translation>{points} pistettä muita parempi</translation>
    </message>
    <message>
        <source>{best} was {points} points better</source>
        <translation>{best} oli {points} pistettä parempi</translation>
    </message>
    <message>
        <source>Your best choice</source>
        <translation>Paras valintasi</translation>
    </message>
    <message>
        <source>Your worst choice</source>
        <translation>Huonoin valintasi</translation>
    </message>
    <message>
        <source>The lead was shared from deal {number} on.</source>
        <translation>Johto oli jaettu {number}. jaosta loppuun.</translation>
    </message>
    <message>
        <source>You led from the first deal to the last.</source>
        <translation>Johdit ensimmäisestä jaosta viimeiseen.</translation>
    </message>
    <message>
        <source>{name} led from the first deal to the last.</source>
        <translation>{name} johti ensimmäisestä jaosta viimeiseen.</translation>
    </message>
    <message>
        <source>It turned in deal {number}, where you took the lead for good.</source>
        <translation>Sarja ratkesi {number}. jaossa, kun nousit pysyvästi johtoon.</translation>
    </message>
    <message>
        <source>It turned in deal {number}, where {name} took the lead for good.</source>
        <translation>Sarja ratkesi {number}. jaossa, kun {name} nousi pysyvästi johtoon.</translation>
    </message>
    <message>
        <source>This series counts apart, and does not move your rating.</source>
        <translation>Tämä sarja lasketaan erikseen, eikä se vaikuta vahvuuslukuusi.</translation>
    </message>
    <message>
        <source>You get a rating after a few more deals without hints.</source>
        <translation>Saat vahvuusluvun, kun pelaat vielä muutaman jaon ilman vihjeitä.</translation>
    </message>
</context>
<context>
    <name>StoryTabs</name>
    <message>
        <source>The story</source>
        <translation>Sarjan kulku</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Pistetaulukko</translation>
    </message>
    <message>
        <source>Beside the table</source>
        <translation>Pöydän vieressä</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Pelipöytä</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Card tracker</source>
        <translation>Korttilaskuri</translation>
    </message>
    <message>
        <source>{suit}, gone: {cards}</source>
        <translation>{suit}, menneet: {cards}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ei yhtään</translation>
    </message>
    <message>
        <source>Shown out:</source>
        <translation>Maa loppu:</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>näkemättä</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>sinulla</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>mennyt</translation>
    </message>
</context>
<context>
    <name>Voices</name>
    <message>
        <source>I gave up my own bid to break yours.</source>
        <translation>Uhrasin oman tarjoukseni, jotta sinä kaatuisit.</translation>
    </message>
    <message>
        <source>I gave up my own bid so that {name} would fail.</source>
        <translation>Uhrasin oman tarjoukseni, jotta {name} kaatuisi.</translation>
    </message>
    <message>
        <source>Oh no, not my ace!</source>
        <translation>Voi ei, minun ässäni!</translation>
    </message>
    <message>
        <source>And I was so sure of that one.</source>
        <translation>Ja minä kun olin niin varma.</translation>
    </message>
    <message>
        <source>Sorry! It was a lovely ace.</source>
        <translation>Anteeksi! Ihana ässä se oli.</translation>
    </message>
    <message>
        <source>I hope you don&apos;t mind.</source>
        <translation>Ethän pahastu?</translation>
    </message>
    <message>
        <source>Must I? Oh, all right.</source>
        <translation>Onko pakko? No, olkoon.</translation>
    </message>
    <message>
        <source>That hook makes me nervous.</source>
        <translation>Tuo koukku hermostuttaa.</translation>
    </message>
    <message>
        <source>Oh dear. I didn&apos;t want that.</source>
        <translation>Hups. En minä tuota halunnut.</translation>
    </message>
    <message>
        <source>Can I give it back?</source>
        <translation>Saako tämän palauttaa?</translation>
    </message>
    <message>
        <source>Zero is my favourite number.</source>
        <translation>Nolla on lempinumeroni.</translation>
    </message>
    <message>
        <source>Nobody even noticed me.</source>
        <translation>Kukaan ei edes huomannut minua.</translation>
    </message>
    <message>
        <source>Phew! I hardly dared to look.</source>
        <translation>Huh! Tuskin uskalsin katsoa.</translation>
    </message>
    <message>
        <source>I promised, so I had to.</source>
        <translation>Kun kerran lupasin.</translation>
    </message>
    <message>
        <source>Me? Really? Oh, thank you!</source>
        <translation>Minäkö? Ihanko totta? Kiitos!</translation>
    </message>
    <message>
        <source>That was very unlikely.</source>
        <translation>Tuo oli erittäin epätodennäköistä.</translation>
    </message>
    <message>
        <source>Not in my calculations.</source>
        <translation>Tätä ei ollut laskelmissani.</translation>
    </message>
    <message>
        <source>Trump beats ace. Simple.</source>
        <translation>Valtti voittaa ässän. Alkeita.</translation>
    </message>
    <message>
        <source>I saw that one coming.</source>
        <translation>Arvasin tuon jo kaukaa.</translation>
    </message>
    <message>
        <source>The hook spoils my sums.</source>
        <translation>Koukku sotkee laskuni.</translation>
    </message>
    <message>
        <source>I bid this under protest.</source>
        <translation>Tarjoan, mutta pitkin hampain.</translation>
    </message>
    <message>
        <source>A rounding error.</source>
        <translation>Pyöristysvirhe.</translation>
    </message>
    <message>
        <source>The theory was sound.</source>
        <translation>Teoriassa tämä toimi.</translation>
    </message>
    <message>
        <source>Zero, exactly as predicted.</source>
        <translation>Nolla, aivan kuten ennustin.</translation>
    </message>
    <message>
        <source>Doing nothing is a skill.</source>
        <translation>Väistäminenkin on taitolaji.</translation>
    </message>
    <message>
        <source>All according to plan.</source>
        <translation>Kaikki suunnitelman mukaan.</translation>
    </message>
    <message>
        <source>You may take notes.</source>
        <translation>Saa tehdä muistiinpanoja.</translation>
    </message>
    <message>
        <source>The numbers never lie.</source>
        <translation>Numerot eivät valehtele.</translation>
    </message>
    <message>
        <source>Well, I never!</source>
        <translation>No jo nyt on kumma!</translation>
    </message>
    <message>
        <source>In my day aces were respected.</source>
        <translation>Ennen ässiä sentään kunnioitettiin.</translation>
    </message>
    <message>
        <source>Thank you, dear. How kind.</source>
        <translation>Kiitos, kultaseni. Kovin kilttiä.</translation>
    </message>
    <message>
        <source>Pardon me, dear.</source>
        <translation>Suo anteeksi, kultaseni.</translation>
    </message>
    <message>
        <source>A lady is not used to orders.</source>
        <translation>Ei daamia sovi komennella.</translation>
    </message>
    <message>
        <source>Such an impolite rule.</source>
        <translation>Kovin epäkohtelias sääntö.</translation>
    </message>
    <message>
        <source>Oh, you shouldn&apos;t have.</source>
        <translation>Voi, ei olisi tarvinnut.</translation>
    </message>
    <message>
        <source>I had quite enough already.</source>
        <translation>Kiitos, olin jo aivan kylläinen.</translation>
    </message>
    <message>
        <source>None for me, thank you.</source>
        <translation>Ei minulle mitään, kiitos.</translation>
    </message>
    <message>
        <source>Modesty becomes one.</source>
        <translation>Vaatimattomuus kaunistaa.</translation>
    </message>
    <message>
        <source>Just like my best recipe.</source>
        <translation>Onnistui kuin pullataikina.</translation>
    </message>
    <message>
        <source>That calls for coffee.</source>
        <translation>Tämän päälle otetaan kahvit.</translation>
    </message>
    <message>
        <source>What a lovely evening, dears.</source>
        <translation>Olipa herttainen ilta, kullat.</translation>
    </message>
    <message>
        <source>Ace overboard!</source>
        <translation>Ässä yli laidan!</translation>
    </message>
    <message>
        <source>There went my flagship.</source>
        <translation>Sinne upposi lippulaiva.</translation>
    </message>
    <message>
        <source>Hit and sunk.</source>
        <translation>Osui ja upposi.</translation>
    </message>
    <message>
        <source>Mind the rocks, sailor.</source>
        <translation>Varo karikkoa, matruusi.</translation>
    </message>
    <message>
        <source>The wind picks my course.</source>
        <translation>Tuuli määrää nyt kurssin.</translation>
    </message>
    <message>
        <source>Hooked like a perch.</source>
        <translation>Koukussa kuin ahven.</translation>
    </message>
    <message>
        <source>We&apos;re taking on water.</source>
        <translation>Nyt hörpättiin vettä.</translation>
    </message>
    <message>
        <source>Too much cargo.</source>
        <translation>Lastia tuli liikaa.</translation>
    </message>
    <message>
        <source>Not a drop on deck.</source>
        <translation>Ei pisaraakaan kannella.</translation>
    </message>
    <message>
        <source>Slipped by in the fog.</source>
        <translation>Livahdin ohi sumussa.</translation>
    </message>
    <message>
        <source>Safe in harbour, hold full.</source>
        <translation>Satamassa ollaan, ruuma täynnä.</translation>
    </message>
    <message>
        <source>Steady as she goes.</source>
        <translation>Kurssi piti.</translation>
    </message>
    <message>
        <source>An old sailor knows his waters.</source>
        <translation>Vanha kippari tuntee väylät.</translation>
    </message>
    <message>
        <source>What? No way!</source>
        <translation>Mitä? Ei voi olla totta!</translation>
    </message>
    <message>
        <source>Hey! That was my ace!</source>
        <translation>Hei! Se oli mun ässä!</translation>
    </message>
    <message>
        <source>Bye-bye, ace!</source>
        <translation>Heippa, ässä!</translation>
    </message>
    <message>
        <source>Surprise!</source>
        <translation>Yllätys!</translation>
    </message>
    <message>
        <source>Who invented this hook?</source>
        <translation>Kuka tän koukun keksi?</translation>
    </message>
    <message>
        <source>Fine. Let&apos;s live a little!</source>
        <translation>Ihan sama, antaa mennä!</translation>
    </message>
    <message>
        <source>No, no, no! Not to me!</source>
        <translation>Ei, ei, ei! Ei mulle!</translation>
    </message>
    <message>
        <source>Oh, come on!</source>
        <translation>Voi ei, oikeesti?</translation>
    </message>
    <message>
        <source>Can&apos;t catch me!</source>
        <translation>Ettepä saaneet kiinni!</translation>
    </message>
    <message>
        <source>Danced past every one!</source>
        <translation>Tanssin joka tikin ohi!</translation>
    </message>
    <message>
        <source>Yes! Did you see that?</source>
        <translation>Jes! Näittekö?</translation>
    </message>
    <message>
        <source>Go big or go home!</source>
        <translation>Isosti tai ei ollenkaan!</translation>
    </message>
    <message>
        <source>Yes! Who wants a rematch?</source>
        <translation>Jes! Kuka haluaa uusinnan?</translation>
    </message>
    <message>
        <source>Huh? Aces can lose?</source>
        <translation>Häh? Voiko ässäkin hävitä?</translation>
    </message>
    <message>
        <source>Aw, that was my best one.</source>
        <translation>Höh, se oli mun paras.</translation>
    </message>
    <message>
        <source>Ha! I got an ace!</source>
        <translation>Hähää, nappasin ässän!</translation>
    </message>
    <message>
        <source>Small but fierce!</source>
        <translation>Pieni mutta pippurinen!</translation>
    </message>
    <message>
        <source>Eeny, meeny… this one, then.</source>
        <translation>Entten tentten… no tää sitten.</translation>
    </message>
    <message>
        <source>Stupid hook.</source>
        <translation>Tyhmä koukku.</translation>
    </message>
    <message>
        <source>Oops.</source>
        <translation>Oho.</translation>
    </message>
    <message>
        <source>Was that one mine too?</source>
        <translation>Ai tuliko tääkin mulle?</translation>
    </message>
    <message>
        <source>Points for nothing. Brilliant!</source>
        <translation>Pisteitä tyhjästä. Siistiä!</translation>
    </message>
    <message>
        <source>I&apos;m great at hide-and-seek.</source>
        <translation>Mä oon hyvä piilosessa.</translation>
    </message>
    <message>
        <source>It worked! It really worked!</source>
        <translation>Se onnistui! Ihan oikeesti!</translation>
    </message>
    <message>
        <source>My lucky hat did it.</source>
        <translation>Onnenpipo toimii taas.</translation>
    </message>
    <message>
        <source>I won! Wait till Mum hears!</source>
        <translation>Mä voitin! Pakko kertoa äidille!</translation>
    </message>
    <message>
        <source>The fox got my best hen!</source>
        <translation>Kettu vei parhaan kanan!</translation>
    </message>
    <message>
        <source>Well, I&apos;ll be blowed!</source>
        <translation>Voi hyvä tavaton!</translation>
    </message>
    <message>
        <source>Pride comes before a fall.</source>
        <translation>Ylpeys käy lankeemuksen edellä.</translation>
    </message>
    <message>
        <source>That ace is for the pot.</source>
        <translation>Siitä ässästä tuli soppalihaa.</translation>
    </message>
    <message>
        <source>Needs must.</source>
        <translation>Hätä keinot keksii.</translation>
    </message>
    <message>
        <source>Beggars can&apos;t be choosers.</source>
        <translation>Näillä mennään, sanoi mummo.</translation>
    </message>
    <message>
        <source>That&apos;s the pot boiling over.</source>
        <translation>Nyt kiehui puuro yli.</translation>
    </message>
    <message>
        <source>Too much of a good thing.</source>
        <translation>Liika on liikaa.</translation>
    </message>
    <message>
        <source>An empty pail is light to carry.</source>
        <translation>Tyhjä sanko on kevyt kantaa.</translation>
    </message>
    <message>
        <source>Can&apos;t milk a dry cow.</source>
        <translation>Tyhjästä on paha nyhjäistä.</translation>
    </message>
    <message>
        <source>That&apos;s the hay in the barn.</source>
        <translation>Nyt on heinät ladossa.</translation>
    </message>
    <message>
        <source>There&apos;s life in the old girl yet.</source>
        <translation>Vanhassa vara parempi.</translation>
    </message>
    <message>
        <source>Who laughs last, laughs best.</source>
        <translation>Se parhaiten nauraa, joka viimeksi nauraa.</translation>
    </message>
    <message>
        <source>Hm. Brittle ace.</source>
        <translation>Jaa. Hauras ässä.</translation>
    </message>
    <message>
        <source>That stung.</source>
        <translation>Kirpaisi.</translation>
    </message>
    <message>
        <source>Hammer. Anvil.</source>
        <translation>Vasara. Alasin.</translation>
    </message>
    <message>
        <source>Even aces bend.</source>
        <translation>Taipuu se ässäkin.</translation>
    </message>
    <message>
        <source>So be it.</source>
        <translation>Olkoon sitten.</translation>
    </message>
    <message>
        <source>Bent hook, that.</source>
        <translation>Kiero koukku.</translation>
    </message>
    <message>
        <source>One blow too many.</source>
        <translation>Yksi isku liikaa.</translation>
    </message>
    <message>
        <source>Scrap.</source>
        <translation>Susi tuli.</translation>
    </message>
    <message>
        <source>Nothing. Good.</source>
        <translation>Ei mitään. Hyvä.</translation>
    </message>
    <message>
        <source>Clean.</source>
        <translation>Siisti jälki.</translation>
    </message>
    <message>
        <source>Made to measure.</source>
        <translation>Mittatilaustyötä.</translation>
    </message>
    <message>
        <source>It holds.</source>
        <translation>Kestää.</translation>
    </message>
    <message>
        <source>Could have been worse.</source>
        <translation>Olisi voinut huonomminkin mennä.</translation>
    </message>
</context>
<context>
    <name>WatchScreen</name>
    <message>
        <source>The expert’s way</source>
        <translation>Mestarin tapaan</translation>
    </message>
    <message>
        <source>Bid {bid}, {tricks}, {points}</source>
        <translation>Tarjous {bid}, {tricks}, {points}</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Toista</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Kädet auki</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>An opponent could not think, so a legal move was made for it. The log says why.</source>
        <translation>Vastustajalle tuli häiriö, joten sen puolesta tehtiin sallittu siirto. Syy näkyy lokissa.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>You</source>
        <translation>Sinä</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>risti</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>ruutu</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>hertta</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>pata</translation>
    </message>
    <message>
        <source>two</source>
        <translation>kakkonen</translation>
    </message>
    <message>
        <source>three</source>
        <translation>kolmonen</translation>
    </message>
    <message>
        <source>four</source>
        <translation>nelonen</translation>
    </message>
    <message>
        <source>five</source>
        <translation>viitonen</translation>
    </message>
    <message>
        <source>six</source>
        <translation>kuutonen</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>seiska</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>kasi</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>ysi</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>kymppi</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>sotilas</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>rouva</translation>
    </message>
    <message>
        <source>king</source>
        <translation>kuningas</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>ässä</translation>
    </message>
    <message>
        <source>J Q K A</source>
        <comment>the letters in a card&apos;s corner</comment>
        <translation>J Q K A</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit}{rank}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Aloittelija</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Harrastaja</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Konkari</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Mestari</translation>
    </message>
    <message>
        <source>Match me</source>
        <translation>Tasoni mukaan</translation>
    </message>
    <message>
        <source>Mixed levels</source>
        <translation>Eri tasoja</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n kortti</numerusform>
            <numerusform>%n korttia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n tikki</numerusform>
            <numerusform>%n tikkiä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n piste</numerusform>
            <numerusform>%n pistettä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s)</source>
        <translation>
            <numerusform>%n jako</numerusform>
            <numerusform>%n jakoa</numerusform>
        </translation>
    </message>
    <message>
        <source>about {count} min</source>
        <translation>noin {count} min</translation>
    </message>
    <message>
        <source>The bids add up</source>
        <translation>Tarjottu tasan</translation>
    </message>
    <message numerus="yes">
        <source>Overbid by %n</source>
        <translation>
            <numerusform>Ylitarjottu tikillä</numerusform>
            <numerusform>Ylitarjottu %n tikillä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Underbid by %n</source>
        <translation>
            <numerusform>Alitarjottu tikillä</numerusform>
            <numerusform>Alitarjottu %n tikillä</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal {number} of {deals}</source>
        <translation>Jako {number}/{deals}</translation>
    </message>
    <message>
        <source>The hook: the dealer may not bid {bid}. The bids would add up to {cards}, and somebody has to fail.</source>
        <translation>Koukku: jakaja ei saa tarjota {bid}. Tarjoukset menisivät tasan ({cards}), ja jonkun pitää epäonnistua.</translation>
    </message>
    <message>
        <source>A bid in this deal is from 0 to {cards}.</source>
        <translation>Tässä jaossa tarjous on 0–{cards}.</translation>
    </message>
    <message>
        <source>10 + … Type a digit: 0 for ten, 1 for eleven.</source>
        <translation>10 + … Näppäile numero: 0 on kymmenen, 1 yksitoista.</translation>
    </message>
    <message>
        <source>Give every player a name.</source>
        <translation>Anna jokaiselle pelaajalle nimi.</translation>
    </message>
    <message>
        <source>Two players are called “{name}”. Give each a name of their own.</source>
        <translation>Kahdella pelaajalla on sama nimi: ”{name}”. Anna jokaiselle oma nimi.</translation>
    </message>
    <message>
        <source>The file is missing or cannot be read. {detail}</source>
        <translation>Tiedostoa ei löydy tai sitä ei voi lukea. {detail}</translation>
    </message>
    <message>
        <source>The file is over 5 MB, too large to be a series.</source>
        <translation>Tiedosto on yli 5 Mt eli liian suuri pelisarjaksi.</translation>
    </message>
    <message>
        <source>The file is not a Lupaus series.</source>
        <translation>Tiedosto ei ole Lupaus-pelisarja.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Tiedosto loppuu kesken.</translation>
    </message>
    <message>
        <source>The file is from a newer version of Lupaus. Update the game to open it.</source>
        <translation>Tiedosto on tehty pelin uudemmalla versiolla. Päivitä Lupaus, niin voit avata sen.</translation>
    </message>
    <message>
        <source>The file is damaged: {detail}</source>
        <translation>Tiedosto on vioittunut: {detail}</translation>
    </message>
    <message>
        <source>The file holds an illegal move in deal {detail}.</source>
        <translation>Tiedostossa on sääntöjen vastainen siirto jaossa {detail}.</translation>
    </message>
    <message>
        <source>The series is open in another Lupaus window.</source>
        <translation>Pelisarja on auki toisessa Lupaus-ikkunassa.</translation>
    </message>
    <message>
        <source>That file is in your library, and is not replaced. Choose another name.</source>
        <translation>Tiedosto kuuluu tallennettuihin pelisarjoihisi, eikä sitä korvata. Valitse toinen nimi.</translation>
    </message>
    <message>
        <source>The file is not a Lupaus backup, or it is cut short.</source>
        <translation>Tiedosto ei ole Lupaus-varmuuskopio, tai se on katkennut.</translation>
    </message>
    <message>
        <source>A backup can be 200 MB at most, and hold 100,000 files or 1 GB.</source>
        <translation>Varmuuskopion koko voi olla enintään 200 Mt, ja siinä voi olla enintään 100 000 tiedostoa tai 1 Gt.</translation>
    </message>
    <message>
        <source>The backup has a password or an unusual compression. Unpack it, and make an ordinary zip file of it.</source>
        <translation>Varmuuskopio on suojattu salasanalla tai pakattu epätavallisella tavalla. Pura se ja tee siitä tavallinen zip-tiedosto.</translation>
    </message>
</context>
</TS>
