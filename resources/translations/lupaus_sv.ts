<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Lupaus</source>
        <translation>Om Lupaus</translation>
    </message>
    <message>
        <source>The Finnish game of promises and tricks, also known as Oh Hell.</source>
        <translation>Det finländska spelet om löften och stick, släkt med Plump och även känt som Oh&#xa0;Hell.</translation>
    </message>
    <message>
        <source>The opponents never see your cards.</source>
        <translation>Motståndarna ser aldrig dina kort.</translation>
    </message>
    <message>
        <source>The Finnish and Swedish translations were written by a language model.</source>
        <translation>De finska och svenska översättningarna är skrivna av en språkmodell.</translation>
    </message>
    <message>
        <source>It uses Qt and PySide {version} under the GNU LGPL, version 3.</source>
        <translation>Spelet använder Qt och PySide {version} under GNU LGPL, version 3.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenser</translation>
    </message>
</context>
<context>
    <name>Adviser</name>
    <message>
        <source>Follow the hint</source>
        <translation>Följ tipset</translation>
    </message>
    <message>
        <source>Each bid&apos;s chance of being made, and its expected points.</source>
        <translation>Chansen att klara varje bud, och vad det väntas ge i poäng.</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>Something went wrong: {error}.</source>
        <translation>Något gick fel: {error}.</translation>
    </message>
    <message>
        <source>Your series is saved.</source>
        <translation>Ditt parti är sparat.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Series played to the end</source>
        <translation>Färdigspelade partier</translation>
    </message>
    <message>
        <source>Series won</source>
        <translation>Vunna partier</translation>
    </message>
    <message>
        <source>Bids made</source>
        <translation>Klarade bud</translation>
    </message>
</context>
<context>
    <name>BidsBoard</name>
    <message>
        <source>Enter the tricks</source>
        <translation>Skriv in sticken</translation>
    </message>
    <message>
        <source>a fight for tricks</source>
        <translation>strid om sticken</translation>
    </message>
    <message>
        <source>tricks that nobody wants</source>
        <translation>stick som ingen vill ha</translation>
    </message>
    <message>
        <source>everyone can make it</source>
        <translation>alla kan klara sig</translation>
    </message>
    <message>
        <source>{name} leads.</source>
        <translation>{name} spelar ut.</translation>
    </message>
</context>
<context>
    <name>CardTable</name>
    <message>
        <source>To confirm, click again or press Enter: {card}.</source>
        <translation>Bekräfta med ett klick till eller med Enter: {card}.</translation>
    </message>
</context>
<context>
    <name>Chair</name>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Deals now</source>
        <translation>Ger nu</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Flytta upp</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Flytta ner</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Spelar</translation>
    </message>
    <message>
        <source>Sits out this deal</source>
        <translation>Står över given</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>Har gått</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Vid bordet</translation>
    </message>
    <message>
        <source>Starting total</source>
        <translation>Startpoäng</translation>
    </message>
</context>
<context>
    <name>ChartDialog</name>
    <message>
        <source>Running totals</source>
        <translation>Poängen giv för giv</translation>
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
        <translation>bud {bid}</translation>
    </message>
    <message>
        <source>Hint: {move}.</source>
        <translation>Tips: {move}.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bäst</translation>
    </message>
    <message>
        <source>Just as good</source>
        <translation>Lika bra</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Osäkert</translation>
    </message>
    <message>
        <source>A slip</source>
        <translation>Ett småfel</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Ett misstag</translation>
    </message>
    <message>
        <source>Your choice: {move}. That was the best one.</source>
        <translation>Ditt val: {move}. Det var det bästa.</translation>
    </message>
    <message>
        <source>Your choice: {move}. That is as good as {best}.</source>
        <translation>Ditt val: {move}. Det är lika bra som {best}.</translation>
    </message>
    <message>
        <source>Your choice: {move}. The coach leans to {best}, but is unsure.</source>
        <translation>Ditt val: {move}. Tränaren lutar åt {best}, men är osäker.</translation>
    </message>
    <message>
        <source>Your choice: {move}. The best was {best}, by {points} points.</source>
        <translation>Ditt val: {move}. Bäst var {best}, med {points} poängs marginal.</translation>
    </message>
    <message>
        <source>The bid</source>
        <translation>Budet</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Stick {number}</translation>
    </message>
    <message>
        <source>The coach found no mistake in this deal.</source>
        <translation>Tränaren hittade inga misstag i den här given.</translation>
    </message>
    <message>
        <source>{place}: {best} was {points} points better than {move}.</source>
        <translation>{place}: {best} var {points} poäng bättre än {move}.</translation>
    </message>
    <message>
        <source>A bid of {best} was {points} points better than your {move}.</source>
        <translation>Budet {best} var {points} poäng bättre än ditt bud {move}.</translation>
    </message>
    <message>
        <source>Your choices cost {choices}, and the way the cards fell {luck}.</source>
        <translation>Dina val kostade {choices} och oturen {luck}.</translation>
    </message>
    <message>
        <source>Your choices cost {choices}, and the way the cards fell gave you {luck}.</source>
        <translation>Dina val kostade {choices}, och turen gav dig {luck}.</translation>
    </message>
    <message>
        <source>Your choices gained {choices}, and the way the cards fell cost {luck}.</source>
        <translation>Dina val gav {choices}, och oturen kostade {luck}.</translation>
    </message>
    <message>
        <source>Your choices gained {choices}, and the way the cards fell {luck}.</source>
        <translation>Dina val gav {choices} och turen {luck}.</translation>
    </message>
    <message>
        <source>Your cards were worth {points}.</source>
        <translation>Dina kort var värda {points}.</translation>
    </message>
    <message>
        <source>You scored {points}.</source>
        <translation>Du fick&#xa0;{points}.</translation>
    </message>
    <message>
        <source>The same cards, the better way: {move}.</source>
        <translation>Samma kort, bättre spelade: {move}.</translation>
    </message>
    <message>
        <source>One likely lie of the cards. Your way: {move}.</source>
        <translation>Så här kan korten sitta. Ditt val: {move}.</translation>
    </message>
    <message>
        <source>You score {own}, and the others {others} on average.</source>
        <translation>Du får {own}, och de andra i snitt {others}.</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>D</source>
        <comment>the dealer&apos;s marker</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>{bids} bid of {cards}</source>
        <translation>Bjudet: {bids} av {cards}</translation>
    </message>
    <message>
        <source>Led</source>
        <comment>on the first card of a trick</comment>
        <translation>Utspel</translation>
    </message>
    <message>
        <source>trump</source>
        <comment>said of a card</comment>
        <translation>trumf</translation>
    </message>
    <message>
        <source>Bid {bid}</source>
        <translation>Bud {bid}</translation>
    </message>
    <message>
        <source>Chance of taking a trick: {figure}</source>
        <translation>Chans att ta stick: {figure}</translation>
    </message>
    <message>
        <source>Points against the best card: {figure}</source>
        <translation>Poäng jämfört med bästa kortet: {figure}</translation>
    </message>
    <message>
        <source>Trump card: {card}</source>
        <translation>Trumfkort: {card}</translation>
    </message>
    <message>
        <source>dealer</source>
        <translation>givare</translation>
    </message>
    <message>
        <source>bid {bid}, taken {taken}</source>
        <translation>bjudit {bid}, tagit {taken}</translation>
    </message>
    <message>
        <source>Your card, which you cannot see</source>
        <translation>Ditt kort, som du inte ser</translation>
    </message>
    <message>
        <source>{card}, cannot be played</source>
        <translation>{card}, får inte spelas</translation>
    </message>
    <message>
        <source>led</source>
        <comment>said of a card</comment>
        <translation>utspelat</translation>
    </message>
    <message>
        <source>winning</source>
        <comment>said of a card</comment>
        <translation>leder</translation>
    </message>
    <message>
        <source>The highest card deals first. Those who tied draw again.</source>
        <translation>Högsta kortet ger först. De som drog lika drar om.</translation>
    </message>
    <message>
        <source>You drew the highest card, and deal first.</source>
        <translation>Du drog högsta kortet och ger först.</translation>
    </message>
    <message>
        <source>{name} drew the highest card, and deals first.</source>
        <translation>{name} drog högsta kortet och ger först.</translation>
    </message>
    <message>
        <source>You trump, and take the trick.</source>
        <translation>Du trumfar och tar sticket.</translation>
    </message>
    <message>
        <source>You take the trick.</source>
        <translation>Du tar sticket.</translation>
    </message>
    <message>
        <source>{name} trumps, and takes the trick.</source>
        <translation>{name} trumfar och tar sticket.</translation>
    </message>
    <message>
        <source>{name} takes the trick.</source>
        <translation>{name} tar sticket.</translation>
    </message>
    <message>
        <source>That makes your bid.</source>
        <translation>Nu har du dina stick.</translation>
    </message>
    <message>
        <source>That is one too many.</source>
        <translation>Det var ett för mycket.</translation>
    </message>
    <message>
        <source>Your bid is out of reach.</source>
        <translation>Nu når du inte ditt bud.</translation>
    </message>
    <message>
        <source>Clubs were led, and you must follow suit.</source>
        <translation>Utspelet är klöver, och du måste bekänna färg.</translation>
    </message>
    <message>
        <source>Diamonds were led, and you must follow suit.</source>
        <translation>Utspelet är ruter, och du måste bekänna färg.</translation>
    </message>
    <message>
        <source>Hearts were led, and you must follow suit.</source>
        <translation>Utspelet är hjärter, och du måste bekänna färg.</translation>
    </message>
    <message>
        <source>Spades were led, and you must follow suit.</source>
        <translation>Utspelet är spader, och du måste bekänna färg.</translation>
    </message>
    <message>
        <source>You cannot follow suit, so by the house rules you must play a trump.</source>
        <translation>Du kan inte bekänna färg, så enligt husreglerna måste du trumfa.</translation>
    </message>
    <message>
        <source>Your hand: {cards}.</source>
        <translation>Din hand: {cards}.</translation>
    </message>
</context>
<context>
    <name>CorrectionDialog</name>
    <message>
        <source>Correct a deal</source>
        <translation>Rätta en giv</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Giv</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Bud</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Stick</translation>
    </message>
    <message>
        <source>It was played so</source>
        <translation>Den spelades så</translation>
    </message>
    <message>
        <source>{name} (dealer)</source>
        <translation>{name} (givare)</translation>
    </message>
    <message>
        <source>Bid: {name}</source>
        <translation>Bud: {name}</translation>
    </message>
    <message>
        <source>Tricks: {name}</source>
        <translation>Stick: {name}</translation>
    </message>
    <message>
        <source>The deal counts as it was played, and has a star on the sheet.</source>
        <translation>Given räknas som den spelades och får en stjärna i protokollet.</translation>
    </message>
    <message>
        <source>The tricks add up to {sum}, but the deal has {tricks}.</source>
        <translation>Summan av sticken blir {sum}, men given har {tricks}.</translation>
    </message>
</context>
<context>
    <name>DailyScreen</name>
    <message>
        <source>Today’s series</source>
        <translation>Dagens parti</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Föregående månad</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nästa månad</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Kopiera resultatet</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation>Öppna bordet</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Dela ut korten</translation>
    </message>
    <message>
        <source>This one does not count: only a first try does, played to the end without help.</source>
        <translation>Det här räknas inte: bara första försöket gäller, spelat till slut utan hjälp.</translation>
    </message>
    <message>
        <source>Everyone gets these cards and rivals. Can you score what the expert does in your seat?</source>
        <translation>Alla får de här korten och motståndarna. Får du lika många poäng som mästaren på din plats?</translation>
    </message>
    <message>
        <source>An earlier day mends no streak.</source>
        <translation>En tidigare dag lagar ingen bruten svit.</translation>
    </message>
    <message>
        <source>One try counts, without help.</source>
        <translation>Bara första försöket räknas, och bara utan hjälp.</translation>
    </message>
    <message>
        <source>The result is copied. It gives no card away.</source>
        <translation>Resultatet är kopierat. Det avslöjar inga kort.</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>Exactly at par</source>
        <translation>Precis på par</translation>
    </message>
    <message>
        <source>{points} over par</source>
        <translation>{points} över par</translation>
    </message>
    <message>
        <source>{points} under par</source>
        <translation>{points} under par</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dag i rad</numerusform>
            <numerusform>%n dagar i rad</numerusform>
        </translation>
    </message>
    <message>
        <source>Beat the expert’s score</source>
        <translation>Slå mästarens poäng</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Spelat</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Med hjälp</translation>
    </message>
</context>
<context>
    <name>DealsPage</name>
    <message>
        <source>Pack</source>
        <translation>Kortlek</translation>
    </message>
    <message>
        <source>Hand sizes</source>
        <translation>Antal kort</translation>
    </message>
    <message>
        <source>Largest hand</source>
        <translation>Största hand</translation>
    </message>
    <message>
        <source>Largest deals</source>
        <translation>Största givarna</translation>
    </message>
    <message>
        <source>One-card deals</source>
        <translation>Givar med ett kort</translation>
    </message>
    <message>
        <source>Forehead</source>
        <translation>I pannan</translation>
    </message>
    <message>
        <source>The usual: {cards}</source>
        <translation>Som vanligt: {cards}</translation>
    </message>
</context>
<context>
    <name>DecisionCards</name>
    <message>
        <source>Your choices</source>
        <translation>Dina val</translation>
    </message>
</context>
<context>
    <name>DecisionsModel</name>
    <message>
        <source>Deal {number}</source>
        <translation>Giv {number}</translation>
    </message>
</context>
<context>
    <name>EveningWords</name>
    <message>
        <source>The evening’s title, if you like</source>
        <translation>Kvällens namn, om du vill</translation>
    </message>
    <message>
        <source>All evenings</source>
        <translation>Alla kvällar</translation>
    </message>
    <message>
        <source>Evenings with real cards</source>
        <translation>Kvällar med riktiga kort</translation>
    </message>
    <message>
        <source>the hook was broken</source>
        <translation>budet bröt mot kroken</translation>
    </message>
    <message>
        <source>the tricks do not add up</source>
        <translation>sticken stämmer inte</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>the form of a date</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message numerus="yes">
        <source>%n evening(s)</source>
        <translation>
            <numerusform>%n kväll</numerusform>
            <numerusform>%n kvällar</numerusform>
        </translation>
    </message>
    <message>
        <source>Evenings</source>
        <translation>Kvällar</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vinster</translation>
    </message>
    <message>
        <source>Points a deal</source>
        <translation>Poäng per giv</translation>
    </message>
    <message>
        <source>Bids made</source>
        <translation>Klarade</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Kväll</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Givar</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Första dagen</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Sista dagen</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Won by</source>
        <translation>Vinnare</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Pågår</translation>
    </message>
</context>
<context>
    <name>EveningsScreen</name>
    <message>
        <source>PDF document</source>
        <translation>PDF-dokument</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-tabell</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Alla</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>I år</translation>
    </message>
    <message>
        <source>30 days</source>
        <translation>30 dagar</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Period</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagram</translation>
    </message>
    <message>
        <source>Join two names…</source>
        <translation>Slå ihop två namn…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Skriv ut…</translation>
    </message>
    <message>
        <source>No evenings on these dates.</source>
        <translation>Inga kvällar under den här perioden.</translation>
    </message>
    <message>
        <source>Nothing yet. Keep score for real cards, and the evenings are counted here.</source>
        <translation>Inget ännu. För protokoll med riktiga kort, så samlas kvällarna här.</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Spara tabellen</translation>
    </message>
</context>
<context>
    <name>FeltDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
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
        <translation>Tillbaka</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>Level</source>
        <translation>Nivå</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Motståndare</translation>
    </message>
    <message>
        <source>You ahead</source>
        <translation>Du före</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Lika</translation>
    </message>
    <message>
        <source>You behind</source>
        <translation>Du efter</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Givar</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Klarat</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Över</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Under</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Gånger</translation>
    </message>
    <message>
        <source>Points a deal</source>
        <translation>Poäng per giv</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Högsta poäng</translation>
    </message>
    <message>
        <source>Widest win</source>
        <translation>Största seger</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Vinster i rad</translation>
    </message>
    <message>
        <source>Bids made in a row</source>
        <translation>Klarade bud i rad</translation>
    </message>
    <message>
        <source>Highest bid made</source>
        <translation>Högsta klarade bud</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Högsta rating</translation>
    </message>
    <message>
        <source>Longest daily streak</source>
        <translation>Flest dagar i rad</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Resultat</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Partier</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vunna</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Andel</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Opening the files…</source>
        <translation>Öppnar filerna…</translation>
    </message>
    <message>
        <source>Back up everything</source>
        <translation>Säkerhetskopiera allt</translation>
    </message>
    <message>
        <source>Lupaus backup</source>
        <translation>Lupaus-säkerhetskopia</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Säkerhetskopierar…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Återställ en säkerhetskopia</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Återställer…</translation>
    </message>
    <message>
        <source>Show the saves and the log</source>
        <translation>Visa sparfilerna och loggen</translation>
    </message>
    <message>
        <source>The settings could not be read, so the defaults are in use.</source>
        <translation>Inställningarna gick inte att läsa, så standardvärdena används.</translation>
    </message>
    <message>
        <source>The file is kept as {name}.</source>
        <translation>Filen finns kvar som {name}.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppa</translation>
    </message>
    <message>
        <source>Everything is backed up in {name}.</source>
        <translation>Allt är säkerhetskopierat i {name}.</translation>
    </message>
    <message>
        <source>The backup is in {name}, but these files could not be read into it: {files}</source>
        <translation>Säkerhetskopian finns i {name}, men de här filerna gick inte att läsa in: {files}</translation>
    </message>
    <message>
        <source>A guest&apos;s, and so outside your statistics: {count}.</source>
        <translation>Gästpartier, som inte räknas i din statistik: {count}.</translation>
    </message>
    <message>
        <source>They are mine</source>
        <translation>De är mina</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Säkerhetskopian är återställd.</translation>
    </message>
    <message>
        <source>New series: {count}.</source>
        <translation>Nya partier: {count}.</translation>
    </message>
    <message>
        <source>Brought up to date: {count}.</source>
        <translation>Uppdaterade: {count}.</translation>
    </message>
    <message>
        <source>Parted from yours, so both versions are kept: {count}.</source>
        <translation>Skiljer sig från dina, så båda versionerna behålls: {count}.</translation>
    </message>
    <message>
        <source>These settings could not be read, and are left out: {names}.</source>
        <translation>De här inställningarna gick inte att läsa och hoppas över: {names}.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Open a series</source>
        <translation>Öppna ett parti</translation>
    </message>
    <message>
        <source>{name} exists already. Replace it?</source>
        <translation>{name} finns redan. Vill du ersätta filen?</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Spara en kopia</translation>
    </message>
    <message>
        <source>Lupaus series</source>
        <translation>Lupaus-parti</translation>
    </message>
</context>
<context>
    <name>FriendScreen</name>
    <message>
        <source>Against a friend</source>
        <translation>Mot en vän</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Din vän</translation>
    </message>
    <message>
        <source>See their table</source>
        <translation>Se vännens bord</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Play these cards</source>
        <translation>Spela de här korten</translation>
    </message>
    <message>
        <source>{name} has played these cards. Can you do better?</source>
        <translation>{name} har spelat de här korten. Kan du bättre?</translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s)</source>
        <translation>
            <numerusform>%n giv</numerusform>
            <numerusform>%n givar</numerusform>
        </translation>
    </message>
    <message>
        <source>You get the same cards and the same rivals. Their result stays hidden until you have finished.</source>
        <translation>Du får samma kort och samma motståndare. Vännens resultat är dolt tills du är klar.</translation>
    </message>
    <message>
        <source>You win by {points}!</source>
        <translation>Du vinner med {points}!</translation>
    </message>
    <message>
        <source>{name} wins by {points}</source>
        <translation>{name} vinner med {points}</translation>
    </message>
    <message>
        <source>A tie!</source>
        <translation>Oavgjort!</translation>
    </message>
    <message>
        <source>Your series was assisted.</source>
        <translation>Du spelade med hjälp.</translation>
    </message>
    <message>
        <source>Their series was assisted.</source>
        <translation>Din vän spelade med hjälp.</translation>
    </message>
    <message>
        <source>You had different rivals.</source>
        <translation>Ni hade olika motståndare.</translation>
    </message>
    <message>
        <source>You ended early.</source>
        <translation>Du slutade i förtid.</translation>
    </message>
    <message>
        <source>Deal {number}</source>
        <translation>Giv {number}</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Totalt</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Giv</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Givar</translation>
    </message>
</context>
<context>
    <name>GuideScreen</name>
    <message>
        <source>Skip the guided game</source>
        <translation>Hoppa över övningen</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>New series</source>
        <translation>Nytt parti</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>Övningsparti</translation>
    </message>
</context>
<context>
    <name>HelpGuard</name>
    <message>
        <source>With help, the day’s series does not count. Ask again if you want it all the same.</source>
        <translation>Tar du hjälp räknas inte dagens parti. Be en gång till om du ändå vill ha den.</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House rules</source>
        <translation>Husregler</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Varianter</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>Given</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spelet</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>A name for these rules</source>
        <translation>Ett namn på reglerna</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Spara</translation>
    </message>
    <message>
        <source>Your own presets</source>
        <translation>Egna varianter</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersätt</translation>
    </message>
    <message>
        <source>A built-in preset has that name. Choose another.</source>
        <translation>En inbyggd variant heter redan så. Välj ett annat namn.</translation>
    </message>
    <message>
        <source>Kept among your own presets.</source>
        <translation>Sparad bland dina egna varianter.</translation>
    </message>
    <message>
        <source>The preset is deleted. “Keep” brings it back.</source>
        <translation>Varianten är borttagen. Med ”Spara” får du tillbaka den.</translation>
    </message>
</context>
<context>
    <name>HouseWords</name>
    <message>
        <source>All 52 cards</source>
        <translation>Alla 52 kort</translation>
    </message>
    <message>
        <source>Short pack</source>
        <translation>Liten lek</translation>
    </message>
    <message>
        <source>Down and up</source>
        <translation>Ner och upp</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Upp och ner</translation>
    </message>
    <message>
        <source>Down only</source>
        <translation>Bara ner</translation>
    </message>
    <message>
        <source>Up only</source>
        <translation>Bara upp</translation>
    </message>
    <message>
        <source>One card once</source>
        <translation>Ett kort en gång</translation>
    </message>
    <message>
        <source>One card once per player</source>
        <translation>Ett kort en gång per spelare</translation>
    </message>
    <message>
        <source>Largest deal once</source>
        <translation>Största given en gång</translation>
    </message>
    <message>
        <source>Largest deal once per player</source>
        <translation>Alla ger största given</translation>
    </message>
    <message>
        <source>One card in the hand</source>
        <translation>Ett kort på handen</translation>
    </message>
    <message>
        <source>One card on the forehead</source>
        <translation>Ett kort i pannan</translation>
    </message>
    <message>
        <source>Turned card is trump</source>
        <translation>Uppvänt kort är trumf</translation>
    </message>
    <message>
        <source>Rotating trump</source>
        <translation>Roterande trumf</translation>
    </message>
    <message>
        <source>Spades are trump</source>
        <translation>Spader är trumf</translation>
    </message>
    <message>
        <source>No trump</source>
        <translation>Ingen trumf</translation>
    </message>
    <message>
        <source>Play anything</source>
        <translation>Lägg valfritt kort</translation>
    </message>
    <message>
        <source>Trump if you can</source>
        <translation>Trumftvång</translation>
    </message>
    <message>
        <source>Hook in every deal</source>
        <translation>Krok i varje giv</translation>
    </message>
    <message>
        <source>No hook</source>
        <translation>Ingen krok</translation>
    </message>
    <message>
        <source>No hook with one card</source>
        <translation>Ingen krok med ett kort</translation>
    </message>
    <message numerus="yes">
        <source>Hook from %n card(s) up</source>
        <translation>
            <numerusform>Krok från %n kort</numerusform>
            <numerusform>Krok från %n kort</numerusform>
        </translation>
    </message>
    <message>
        <source>Dealer’s left leads</source>
        <translation>Förhand spelar ut</translation>
    </message>
    <message>
        <source>Highest bidder leads</source>
        <translation>Högsta budet spelar ut</translation>
    </message>
    <message>
        <source>Lupaus scoring</source>
        <translation>Lupauspoäng</translation>
    </message>
    <message>
        <source>Only exact bids score</source>
        <translation>Bara klarade bud ger poäng</translation>
    </message>
    <message>
        <source>Plump scoring</source>
        <translation>Plumppoäng</translation>
    </message>
    <message>
        <source>Penalty scoring</source>
        <translation>Minuspoäng</translation>
    </message>
    <message>
        <source>Squares scoring</source>
        <translation>Kvadratpoäng</translation>
    </message>
    <message>
        <source>The Finnish game: every trick scores</source>
        <translation>Det finländska spelet: varje stick ger poäng</translation>
    </message>
    <message>
        <source>The Swedish game, without trumps</source>
        <translation>Det svenska spelet, utan trumf</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>Strikt</translation>
    </message>
    <message>
        <source>The highest bidder leads, and only exact bids score</source>
        <translation>Högsta budet spelar ut, och bara klarade bud ger poäng</translation>
    </message>
    <message>
        <source>The Indian game: hands grow and trump rotates</source>
        <translation>Det indiska spelet: händerna växer och trumfen roterar</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>Rumänsk</translation>
    </message>
    <message>
        <source>A short pack, and trump if you can. Up to six players</source>
        <translation>Liten lek och trumftvång. Högst sex spelare</translation>
    </message>
    <message numerus="yes">
        <source>At most %n card(s)</source>
        <translation>
            <numerusform>Högst %n kort</numerusform>
            <numerusform>Högst %n kort</numerusform>
        </translation>
    </message>
    <message>
        <source>The short pack has 8 cards for each player, so it takes 2 to 6 players.</source>
        <translation>Den lilla leken har 8 kort per spelare, så den passar för 2–6 spelare.</translation>
    </message>
    <message>
        <source>A deal takes 2 to 10 players.</source>
        <translation>En giv kräver 2–10 spelare.</translation>
    </message>
    <message>
        <source>The short pack has 8 cards for each player, so it is enough for six at most.</source>
        <translation>Den lilla leken har 8 kort per spelare, så den räcker till högst sex.</translation>
    </message>
    <message>
        <source>Making a bid must pay. Now a made {bid} scores {made}, and a trick too many {missed}.</source>
        <translation>Det måste löna sig att klara budet. Den som bjuder {bid} får nu {made} för att klara det, och {missed} med ett stick för mycket.</translation>
    </message>
    <message>
        <source>With no trump, nobody ever has to trump.</source>
        <translation>Utan trumf blir det aldrig något trumftvång.</translation>
    </message>
    <message>
        <source>No hand is large enough for the hook.</source>
        <translation>Ingen hand är så stor att kroken gäller.</translation>
    </message>
    <message>
        <source>no trump</source>
        <translation>ingen trumf</translation>
    </message>
    <message>
        <source>The pack has {count} cards. The ace is high, and the lowest is the {rank}.</source>
        <translation>Leken har {count} kort. Esset är högst, och lägsta valören är {rank}.</translation>
    </message>
    <message>
        <source>A player who has none of the suit led must play a trump, and without one may play any card.</source>
        <translation>Den som inte kan bekänna färg måste trumfa, och den som saknar trumf får lägga vilket kort som helst.</translation>
    </message>
    <message>
        <source>A player who has none of the suit led may play any card.</source>
        <translation>Den som inte kan bekänna färg får lägga vilket kort som helst.</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Egna regler</translation>
    </message>
    <message>
        <source>Trump: {suit}</source>
        <translation>Trumf: {suit}</translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s). Cards for each player: {sizes}.</source>
        <translation>
            <numerusform>%n giv. Kort per spelare: {sizes}.</numerusform>
            <numerusform>%n givar. Kort per spelare: {sizes}.</numerusform>
        </translation>
    </message>
    <message>
        <source>After dealing, the next card is turned up on the stock, and its suit is trump. If no card is left to turn, the deal has no trump.</source>
        <translation>När korten är utdelade vänds nästa kort upp på talongen, och dess färg är trumf. Finns inget kort kvar att vända spelas given utan trumf.</translation>
    </message>
    <message>
        <source>Trump changes with each deal: {trumps}, and round again.</source>
        <translation>Trumfen byts för varje giv: {trumps} och så om igen.</translation>
    </message>
    <message>
        <source>Spades are trump in every deal.</source>
        <translation>Spader är trumf i varje giv.</translation>
    </message>
    <message>
        <source>No suit is trump in any deal.</source>
        <translation>Alla givar spelas utan trumf.</translation>
    </message>
    <message>
        <source>The hook: the dealer may not bid the number that makes the bids add up to the tricks, so somebody has to fail. If the others have already bid more than there are tricks, nothing is barred.</source>
        <translation>Kroken: givaren får inte bjuda så att buden går jämnt ut med antalet stick, så någon måste missa. Har de andra redan bjudit fler stick än det finns får givaren bjuda fritt.</translation>
    </message>
    <message>
        <source>The dealer bids as freely as the others, so everyone may make their bid.</source>
        <translation>Givaren bjuder lika fritt som de andra, så alla kan klara sina bud.</translation>
    </message>
    <message numerus="yes">
        <source>Deals of fewer than %n card(s) have no hook.</source>
        <translation>
            <numerusform>I givar med färre än %n kort gäller inte kroken.</numerusform>
            <numerusform>I givar med färre än %n kort gäller inte kroken.</numerusform>
        </translation>
    </message>
    <message>
        <source>One-card deals have no hook.</source>
        <translation>I givar med ett kort gäller inte kroken.</translation>
    </message>
    <message>
        <source>The player on the dealer’s left leads to the first trick.</source>
        <translation>Förhand, spelaren till vänster om givaren, spelar ut till första sticket.</translation>
    </message>
    <message>
        <source>The highest bidder leads to the first trick. Of equal bids, the earliest counts.</source>
        <translation>Den som bjudit högst spelar ut till första sticket. Vid lika bud gäller det första.</translation>
    </message>
    <message>
        <source>In a one-card deal the card is held on the forehead: you see every card but your own.</source>
        <translation>I en giv med ett kort hålls kortet mot pannan: du ser alla kort utom ditt eget.</translation>
    </message>
    <message>
        <source>bid × bid</source>
        <translation>bud × bud</translation>
    </message>
    <message>
        <source>bid</source>
        <translation>bud</translation>
    </message>
    <message>
        <source>Made: {sum}</source>
        <translation>Klarat: {sum}</translation>
    </message>
    <message>
        <source>A made bid scores {sum}.</source>
        <translation>Ett klarat bud ger {sum}.</translation>
    </message>
    <message numerus="yes">
        <source>A made 0 scores %n point(s).</source>
        <translation>
            <numerusform>En klarad nolla ger %n poäng.</numerusform>
            <numerusform>En klarad nolla ger %n poäng.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A miss scores %n point(s) a trick.</source>
        <translation>
            <numerusform>En miss ger %n poäng per stick.</numerusform>
            <numerusform>En miss ger %n poäng per stick.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each trick over or short costs %n point(s).</source>
        <translation>
            <numerusform>Varje stick för mycket eller för lite kostar %n poäng.</numerusform>
            <numerusform>Varje stick för mycket eller för lite kostar %n poäng.</numerusform>
        </translation>
    </message>
    <message>
        <source>A miss scores nothing.</source>
        <translation>En miss ger ingenting.</translation>
    </message>
    <message>
        <source>Each trick scores a point, and taking exactly your bid scores ten more.</source>
        <translation>Varje stick ger en poäng, och tar du exakt det du bjöd får du tio till.</translation>
    </message>
    <message>
        <source>A made bid scores ten plus the bid. A missed bid scores nothing.</source>
        <translation>Ett klarat bud ger tio poäng plus budet. Ett missat bud ger ingenting.</translation>
    </message>
    <message>
        <source>A made bid scores ten plus the bid, but a made bid of 0 scores five. A missed bid scores nothing.</source>
        <translation>Ett klarat bud ger tio poäng plus budet, men en klarad nolla ger fem. Ett missat bud är en plump och ger ingenting.</translation>
    </message>
    <message>
        <source>A made bid scores ten plus the bid. A missed bid loses a point for each trick over or short.</source>
        <translation>Ett klarat bud ger tio poäng plus budet. Ett missat bud ger en minuspoäng för varje stick för mycket eller för lite.</translation>
    </message>
    <message>
        <source>A made bid scores ten plus the bid times itself. A missed bid scores a point a trick.</source>
        <translation>Ett klarat bud ger tio poäng plus budet gånger sig självt. Ett missat bud ger en poäng per stick.</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Klarat</translation>
    </message>
    <message>
        <source>Fell short</source>
        <translation>För få</translation>
    </message>
    <message>
        <source>Went over</source>
        <translation>För många</translation>
    </message>
    <message>
        <source>Made a zero</source>
        <translation>Klarad nolla</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Bud</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Stick</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poäng</translation>
    </message>
</context>
<context>
    <name>Judging</name>
    <message>
        <source>Deals reviewed</source>
        <translation>Genomgångna givar</translation>
    </message>
    <message>
        <source>Judging deals: {judged}/{due}</source>
        <translation>Bedömer givar: {judged}/{due}</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Tangenter</translation>
    </message>
    <message>
        <source>Move along the hand or the bids</source>
        <translation>Flytta längs handen eller buden</translation>
    </message>
    <message>
        <source>Move between the seats, the bids, the hand and the small buttons</source>
        <translation>Flytta mellan platserna, buden, handen och småknapparna</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, mellanslag</translation>
    </message>
    <message>
        <source>Choose, go on, or skip a pause</source>
        <translation>Välj, fortsätt eller hoppa över en paus</translation>
    </message>
    <message>
        <source>Bid that many tricks</source>
        <translation>Bjud så många stick</translation>
    </message>
    <message>
        <source>Bid 10 to 17</source>
        <translation>Bjud 10–17</translation>
    </message>
    <message>
        <source>Pick a playable card of that rank</source>
        <translation>Välj ett spelbart kort av den valören</translation>
    </message>
    <message>
        <source>2 … 9, T, J, Q, K, A</source>
        <translation>2 … 9, T, N (knekt), D, K, E</translation>
    </message>
    <message>
        <source>Put the card back</source>
        <translation>Lägg tillbaka kortet</translation>
    </message>
    <message>
        <source>In a review, the previous or next decision</source>
        <translation>Föregående eller nästa val i en genomgång</translation>
    </message>
    <message>
        <source>Move between the table and the score sheet</source>
        <translation>Flytta mellan bordet och protokollet</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Vid bordet</translation>
    </message>
    <message>
        <source>In the menus</source>
        <translation>I menyerna</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Welcome to the table</source>
        <translation>Välkommen till bordet</translation>
    </message>
    <message>
        <source>Three short deals will teach you the game.</source>
        <translation>På tre korta givar lär du dig spelet.</translation>
    </message>
    <message>
        <source>Everyone plays one card, and the best card takes them all. That is a trick. The card turned up in the corner shows the trump suit, which beats the other suits.</source>
        <translation>Alla lägger var sitt kort, och det bästa tar hem dem alla. Det är ett stick. Det uppvända kortet i hörnet visar trumffärgen, som slår de andra färgerna.</translation>
    </message>
    <message>
        <source>Tricks and trump</source>
        <translation>Stick och trumf</translation>
    </message>
    <message>
        <source>One card each, and one trick. All that you have to decide is whether your card takes it.</source>
        <translation>Ett kort var och ett enda stick. Du behöver bara avgöra om ditt kort tar det.</translation>
    </message>
    <message>
        <source>The last deal</source>
        <translation>Sista given</translation>
    </message>
    <message>
        <source>Each deal turns up a new trump, and trumps are marked with a star. You may lead one, or play one when you have none of the suit led.</source>
        <translation>I varje giv vänds en ny trumf upp, och trumfkorten är märkta med en stjärna. Du får spela ut trumf, eller lägga trumf när du inte kan bekänna färg.</translation>
    </message>
    <message>
        <source>A new trump</source>
        <translation>Ny trumf</translation>
    </message>
    <message>
        <source>You deal, so you bid last. The dealer may not make the bids add up to the number of tricks, so somebody fails in every deal. This time you may not bid {bid}.</source>
        <translation>Du ger, så du bjuder sist. Givaren får inte bjuda så att buden går jämnt ut med antalet stick, så någon missar i varje giv. Den här gången får du inte bjuda {bid}.</translation>
    </message>
    <message>
        <source>The hook</source>
        <translation>Kroken</translation>
    </message>
    <message>
        <source>Promise how many tricks you will take: that is your bid. Count on aces and high trumps. The aim is to take exactly that many.</source>
        <translation>Lova hur många stick du ska ta: det är ditt bud. Räkna med ess och hög trumf. Målet är att ta exakt så många.</translation>
    </message>
    <message>
        <source>Bidding</source>
        <translation>Budgivning</translation>
    </message>
    <message>
        <source>Your plate keeps count: first the tricks that you have taken, then your bid.</source>
        <translation>Din skylt håller räkningen: först sticken du har tagit, sedan ditt bud.</translation>
    </message>
    <message>
        <source>A promise is a promise</source>
        <translation>Lovat är lovat</translation>
    </message>
    <message>
        <source>You start this trick, with any card.</source>
        <translation>Du spelar ut, och får välja vilket kort du vill.</translation>
    </message>
    <message>
        <source>Leading</source>
        <translation>Utspel</translation>
    </message>
    <message>
        <source>The crown shows who is winning the trick.</source>
        <translation>Kronan visar vem som leder sticket.</translation>
    </message>
    <message>
        <source>Following suit</source>
        <translation>Bekänn färg</translation>
    </message>
    <message>
        <source>You have none of the suit led, so you may play any card.</source>
        <translation>Du kan inte bekänna färg, så du får lägga vilket kort du vill.</translation>
    </message>
    <message>
        <source>Only a trump can take the trick for you.</source>
        <translation>Bara med trumf kan du ta sticket.</translation>
    </message>
    <message>
        <source>You can trump</source>
        <translation>Du kan trumfa</translation>
    </message>
    <message>
        <source>Without a trump you cannot take this trick.</source>
        <translation>Utan trumf kan du inte ta det här sticket.</translation>
    </message>
    <message>
        <source>Discarding</source>
        <translation>Att saka</translation>
    </message>
    <message numerus="yes">
        <source>You need %n more trick(s).</source>
        <translation>
            <numerusform>Du behöver %n stick till.</numerusform>
            <numerusform>Du behöver %n stick till.</numerusform>
        </translation>
    </message>
    <message>
        <source>You want no more tricks.</source>
        <translation>Du vill inte ha fler stick.</translation>
    </message>
    <message>
        <source>You are over your bid, but each trick is still worth a point.</source>
        <translation>Du har fler stick än du bjöd, men varje stick ger ändå en poäng.</translation>
    </message>
    <message>
        <source>Only one card will do.</source>
        <translation>Bara ett kort går att lägga.</translation>
    </message>
    <message>
        <source>A high card is likeliest to win.</source>
        <translation>Ett högt kort har störst chans att ta sticket.</translation>
    </message>
    <message>
        <source>So play low.</source>
        <translation>Lägg alltså lågt.</translation>
    </message>
    <message>
        <source>Your ace was trumped</source>
        <translation>Ditt ess blev trumfat</translation>
    </message>
    <message>
        <source>Trumped</source>
        <translation>Trumfat</translation>
    </message>
    <message>
        <source>{name} had none of the suit led, and played a trump.</source>
        <translation>{name} kunde inte bekänna färg och lade trumf.</translation>
    </message>
    <message>
        <source>You had none of the suit led, and played a trump.</source>
        <translation>Du kunde inte bekänna färg och lade trumf.</translation>
    </message>
    <message>
        <source>Even the lowest trump beats the ace of another suit.</source>
        <translation>Även den lägsta trumfen slår ett ess i en annan färg.</translation>
    </message>
    <message>
        <source>The highest card wins</source>
        <translation>Högsta kortet tar sticket</translation>
    </message>
    <message>
        <source>The {card} was the highest card of the suit led.</source>
        <translation>Högst i den utspelade färgen var {card}.</translation>
    </message>
    <message>
        <source>A higher card of another suit does not count.</source>
        <translation>Ett högre kort i en annan färg räknas inte.</translation>
    </message>
    <message>
        <source>Whoever takes a trick leads the next.</source>
        <translation>Den som tar ett stick spelar ut till nästa.</translation>
    </message>
    <message>
        <source>You took exactly what you bid. That earns ten points, and each trick one more.</source>
        <translation>Du tog exakt det du bjöd. Det ger tio poäng, och varje stick ger en till.</translation>
    </message>
    <message>
        <source>You took fewer tricks than you bid. Each trick earns a point, but you miss the extra ten.</source>
        <translation>Du tog färre stick än du bjöd. Varje stick ger en poäng, men du går miste om de tio extra.</translation>
    </message>
    <message>
        <source>Too many tricks miss the bid as too few do. Each earns a point, but not the extra ten.</source>
        <translation>För många stick är en miss, precis som för få. Varje stick ger en poäng, men du får inte de tio extra.</translation>
    </message>
    <message numerus="yes">
        <source>You score %n point(s)</source>
        <translation>
            <numerusform>Du får %n poäng</numerusform>
            <numerusform>Du får %n poäng</numerusform>
        </translation>
    </message>
    <message>
        <source>The highest total wins. A full series goes from ten cards down to one and up again. H gives a hint, and a series without hints gives you a rating.</source>
        <translation>Flest poäng vinner. Ett helt parti går från tio kort ner till ett och upp igen. H ger ett tips, och ett parti utan tips ger dig en rating.</translation>
    </message>
    <message>
        <source>That is the game</source>
        <translation>Så går spelet till</translation>
    </message>
</context>
<context>
    <name>LibraryModel</name>
    <message>
        <source>Guest</source>
        <translation>Gäst</translation>
    </message>
    <message>
        <source>Cards that you have not played yet</source>
        <translation>Kort som du inte har spelat än</translation>
    </message>
    <message>
        <source>Daily {day}</source>
        <translation>Dagens parti {day}</translation>
    </message>
    <message>
        <source>Version {number} of {versions}, parted in deal {deal}</source>
        <translation>Version {number} av {versions}, skiljer sig från och med giv {deal}</translation>
    </message>
    <message>
        <source>Ended early</source>
        <translation>Avslutat i förtid</translation>
    </message>
    <message>
        <source>Real cards</source>
        <translation>Riktiga kort</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>med hjälp</translation>
    </message>
    <message>
        <source>cards played before</source>
        <translation>tidigare spelade kort</translation>
    </message>
    <message>
        <source>an opponent failed</source>
        <translation>fel hos en motståndare</translation>
    </message>
    <message>
        <source>Place {place} of {players}</source>
        <translation>Plats {place} av {players}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Du vann</translation>
    </message>
    <message>
        <source>Won by: {names}</source>
        <translation>Vinnare: {names}</translation>
    </message>
</context>
<context>
    <name>LineChart</name>
    <message>
        <source>Deal</source>
        <translation>Giv</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totalt</translation>
    </message>
    <message>
        <source>Chart: {title}</source>
        <translation>Diagram: {title}</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Best</source>
        <translation>Bäst</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spel</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Öppna…</translation>
    </message>
    <message>
        <source>Save a &amp;copy…</source>
        <translation>Spara en &amp;kopia…</translation>
    </message>
    <message>
        <source>Back up &amp;everything…</source>
        <translation>Säkerhetskopiera a&amp;llt…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>Åte&amp;rställ en säkerhetskopia…</translation>
    </message>
    <message>
        <source>&amp;Print the sheet…</source>
        <translation>Skriv &amp;ut protokollet…</translation>
    </message>
    <message>
        <source>Print a &amp;blank sheet…</source>
        <translation>Skriv ut ett &amp;tomt protokoll…</translation>
    </message>
    <message>
        <source>Export as P&amp;DF…</source>
        <translation>Exportera som &amp;PDF…</translation>
    </message>
    <message>
        <source>Export as CS&amp;V…</source>
        <translation>Exportera som &amp;CSV…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Avsluta</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Redigera</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Ångra</translation>
    </message>
    <message>
        <source>&amp;Take back my move</source>
        <translation>&amp;Ta tillbaka mitt drag</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Gör om</translation>
    </message>
    <message>
        <source>&amp;Names…</source>
        <translation>&amp;Namn…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Inställningar…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Helskärm</translation>
    </message>
    <message>
        <source>&amp;Series</source>
        <translation>&amp;Parti</translation>
    </message>
    <message>
        <source>&amp;Last trick</source>
        <translation>&amp;Förra sticket</translation>
    </message>
    <message>
        <source>Play the &amp;rest</source>
        <translation>Spela &amp;resten</translation>
    </message>
    <message>
        <source>&amp;Chart of the totals</source>
        <translation>&amp;Diagram över poängen</translation>
    </message>
    <message>
        <source>Copy the series c&amp;ode</source>
        <translation>&amp;Kopiera partikoden</translation>
    </message>
    <message>
        <source>&amp;End the series early</source>
        <translation>&amp;Avsluta partiet i förtid</translation>
    </message>
    <message>
        <source>&amp;Play on after all</source>
        <translation>Spela &amp;vidare ändå</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Tränare</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tips</translation>
    </message>
    <message>
        <source>&amp;Bid chances</source>
        <translation>&amp;Budchanser</translation>
    </message>
    <message>
        <source>Card &amp;tracker</source>
        <translation>&amp;Korträknare</translation>
    </message>
    <message>
        <source>&amp;Review the series</source>
        <translation>&amp;Gå igenom partiet</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hjälp</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regler</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tangenter</translation>
    </message>
    <message>
        <source>Show the saves and the &amp;log</source>
        <translation>Visa sparfilerna och &amp;loggen</translation>
    </message>
    <message>
        <source>&amp;About Lupaus</source>
        <translation>&amp;Om Lupaus</translation>
    </message>
</context>
<context>
    <name>Month</name>
    <message>
        <source>Days</source>
        <translation>Dagar</translation>
    </message>
    <message>
        <source>Green: played. Gold with a star: at or over par. A ring: played late.</source>
        <translation>Grönt: spelat. Guld med stjärna: par eller bättre. Ring: spelat i efterhand.</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>pågår</translation>
    </message>
    <message>
        <source>played, but not counted</source>
        <translation>spelat, men räknas inte</translation>
    </message>
    <message>
        <source>played</source>
        <translation>spelat</translation>
    </message>
    <message>
        <source>at or over par</source>
        <translation>par eller bättre</translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>Names</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>Name of player {number}</source>
        <translation>Namn på spelare {number}</translation>
    </message>
</context>
<context>
    <name>NewSeriesScreen</name>
    <message>
        <source>New series</source>
        <translation>Nytt parti</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Dela ut korten</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Motståndare</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Kortare</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Längre</translation>
    </message>
    <message>
        <source>Largest hand</source>
        <translation>Största hand</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Husregler…</translation>
    </message>
    <message>
        <source>Series code</source>
        <translation>Partikod</translation>
    </message>
    <message>
        <source>A friend’s series code</source>
        <translation>En väns partikod</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Before each series, the levels are set to suit your rating.</source>
        <translation>Före varje parti anpassas nivåerna efter din rating.</translation>
    </message>
    <message>
        <source>That is not a series code. Check it letter by letter.</source>
        <translation>Det där är ingen partikod. Kontrollera den tecken för tecken.</translation>
    </message>
    <message>
        <source>The code’s rules: {name}</source>
        <translation>Kodens regler: {name}</translation>
    </message>
    <message>
        <source>Rules: {name}</source>
        <translation>Regler: {name}</translation>
    </message>
</context>
<context>
    <name>NewSheetScreen</name>
    <message>
        <source>Keep score</source>
        <translation>För protokoll</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Börja</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Spelare {number}</translation>
    </message>
    <message>
        <source>First dealer</source>
        <translation>Första givare</translation>
    </message>
    <message>
        <source>Deals first</source>
        <translation>Ger först</translation>
    </message>
    <message>
        <source>2 to 10 names, clockwise. The highest card drawn deals first.</source>
        <translation>2–10 namn, medsols. Den som drar högsta kortet ger först.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Vilka spelar?</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Husregler…</translation>
    </message>
    <message>
        <source>Print a blank sheet…</source>
        <translation>Skriv ut tomt protokoll…</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)…</source>
        <translation>
            <numerusform>%n spelare…</numerusform>
            <numerusform>%n spelare…</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>The game needs at least two players.</source>
        <translation>Spelet kräver minst två spelare.</translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s)</source>
        <translation>
            <numerusform>%n giv</numerusform>
            <numerusform>%n givar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>Clear mistakes from your series come here, and a puzzle that you miss comes back later.</source>
        <translation>Tydliga misstag från dina partier hamnar här, och en kluring som du missar kommer tillbaka senare.</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>Inget att repetera</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lätt</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Svår</translation>
    </message>
    <message>
        <source>You have met this one before, in other suits.</source>
        <translation>Den här har du mött förut, i andra färger.</translation>
    </message>
    <message>
        <source>From a series of yours, in other suits.</source>
        <translation>Från ett av dina partier, i andra färger.</translation>
    </message>
    <message>
        <source>What do you bid?</source>
        <translation>Vad bjuder du?</translation>
    </message>
    <message>
        <source>One bid is clearly better than the rest.</source>
        <translation>Ett bud är klart bättre än de andra.</translation>
    </message>
    <message>
        <source>One card is clearly best. Step back with the arrows below to see how the play has gone.</source>
        <translation>Ett kort är klart bäst. Backa med pilarna nedan för att se hur spelet har gått.</translation>
    </message>
    <message>
        <source>Which card?</source>
        <translation>Vilket kort?</translation>
    </message>
    <message>
        <source>The trap here: {fault}.</source>
        <translation>Fällan här: {fault}.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Rätt!</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>Inte det bästa</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
    <message>
        <source>The file could not be written: {cause}</source>
        <translation>Filen gick inte att skriva: {cause}</translation>
    </message>
</context>
<context>
    <name>NumberPad</name>
    <message>
        <source>not allowed</source>
        <translation>inte tillåtet</translation>
    </message>
</context>
<context>
    <name>OpenSeries</name>
    <message>
        <source>This is a guest&apos;s series, so it stays out of your statistics.</source>
        <translation>Det här är en gästs parti, så det räknas inte i din statistik.</translation>
    </message>
    <message>
        <source>It is mine</source>
        <translation>Det är mitt</translation>
    </message>
    <message>
        <source>That file is an earlier version. The series goes on from the latest one.</source>
        <translation>Filen är en äldre version. Partiet fortsätter från den senaste.</translation>
    </message>
    <message>
        <source>That file is a later version than the one you had. The series goes on from it.</source>
        <translation>Filen är en nyare version än den du hade. Partiet fortsätter från den.</translation>
    </message>
    <message>
        <source>This version has parted from the one you had. Both are kept in your list.</source>
        <translation>Den här versionen skiljer sig från den du hade. Båda finns kvar i din lista.</translation>
    </message>
    <message>
        <source>Open the earlier one</source>
        <translation>Öppna den äldre</translation>
    </message>
    <message>
        <source>The series cannot be saved: {cause}. Play on: saving is tried again and again.</source>
        <translation>Partiet går inte att spara: {cause}. Spela vidare, så görs nya försök hela tiden.</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Spara en kopia…</translation>
    </message>
    <message>
        <source>The latest moves could not be saved. Save a copy of the series somewhere else?</source>
        <translation>De senaste dragen gick inte att spara. Vill du spara en kopia av partiet någon annanstans?</translation>
    </message>
</context>
<context>
    <name>OpponentWords</name>
    <message>
        <source>Trusts its high cards too much, and grabs tricks as they come.</source>
        <translation>Litar för mycket på sina höga kort och tar stick så fort det går.</translation>
    </message>
    <message>
        <source>Counts its cards sensibly, but does not listen to the bids.</source>
        <translation>Räknar sina kort förnuftigt, men lyssnar inte på buden.</translation>
    </message>
    <message>
        <source>Listens to the bids, remembers the big cards and plans ahead.</source>
        <translation>Lyssnar på buden, minns de höga korten och planerar.</translation>
    </message>
    <message>
        <source>Remembers every card, and breaks your bid if that helps it win.</source>
        <translation>Minns varje kort och fäller ditt bud om det lönar sig.</translation>
    </message>
    <message>
        <source>An expert has no habit that you could use.</source>
        <translation>En mästare har inga vanor som du kan utnyttja.</translation>
    </message>
    <message>
        <source>Loves a zero: bids it on a hand worth one doubtful trick.</source>
        <translation>Älskar nollor: bjuder noll på en hand med ett osäkert stick.</translation>
    </message>
    <message>
        <source>When after tricks, leads the highest trump first.</source>
        <translation>Spelar ut sin högsta trumf först när det behövs stick.</translation>
    </message>
    <message>
        <source>When after tricks, leads from the longest side suit.</source>
        <translation>Spelar ut från sin längsta sidofärg när det behövs stick.</translation>
    </message>
    <message>
        <source>Hoards trumps until the tricks start to run out.</source>
        <translation>Snålar med trumfen tills sticken börjar ta slut.</translation>
    </message>
    <message>
        <source>Counts on kings, and so often bids one too many.</source>
        <translation>Räknar med kungarna och bjuder därför ofta ett för mycket.</translation>
    </message>
    <message>
        <source>When after tricks, leads a card that is alone in its suit.</source>
        <translation>Spelar ut ett kort som är ensamt i sin färg när det behövs stick.</translation>
    </message>
    <message>
        <source>Trumps with the highest trump, where a small one would do.</source>
        <translation>Trumfar med sin högsta trumf fast en liten skulle räcka.</translation>
    </message>
    <message>
        <source>Saves aces for later, and leads other suits first.</source>
        <translation>Sparar essen till senare och spelar ut andra färger först.</translation>
    </message>
    <message>
        <source>Bids with care.</source>
        <translation>Bjuder försiktigt.</translation>
    </message>
    <message>
        <source>Bids boldly.</source>
        <translation>Bjuder djärvt.</translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message>
        <source>You made your bid</source>
        <translation>Du höll ditt löfte</translation>
    </message>
    <message numerus="yes">
        <source>You went over by %n trick(s)</source>
        <translation>
            <numerusform>Du tog %n stick för mycket</numerusform>
            <numerusform>Du tog %n stick för mycket</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You fell short by %n trick(s)</source>
        <translation>
            <numerusform>Du tog %n stick för lite</numerusform>
            <numerusform>Du tog %n stick för lite</numerusform>
        </translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Bud</translation>
    </message>
    <message>
        <source>Tricks</source>
        <translation>Stick</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totalt</translation>
    </message>
    <message>
        <source>You take the lead!</source>
        <translation>Du tar ledningen!</translation>
    </message>
    <message>
        <source>{name} takes the lead</source>
        <translation>{name} tar ledningen</translation>
    </message>
    <message>
        <source>No deal was finished</source>
        <translation>Ingen giv spelades klart</translation>
    </message>
    <message>
        <source>You share the win!</source>
        <translation>Du delar segern!</translation>
    </message>
    <message>
        <source>The win is shared</source>
        <translation>Segern delas</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du vinner!</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} vinner</translation>
    </message>
    <message>
        <source>Bids made</source>
        <translation>Klarade bud</translation>
    </message>
</context>
<context>
    <name>PaperDialog</name>
    <message>
        <source>Close</source>
        <translation>Stäng</translation>
    </message>
</context>
<context>
    <name>ParModel</name>
    <message>
        <source>Deal {number}</source>
        <translation>Giv {number}</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Totalt</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
</context>
<context>
    <name>ParPanel</name>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Watch the expert</source>
        <translation>Se mästaren spela</translation>
    </message>
    <message>
        <source>Par is what the expert scores in your seat. It shows after each deal.</source>
        <translation>Par är vad mästaren får på din plats. Det visas efter varje giv.</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Trump</source>
        <translation>Trumf</translation>
    </message>
    <message>
        <source>Out of the suit led</source>
        <translation>Slut på färgen</translation>
    </message>
    <message>
        <source>Hook</source>
        <translation>Kroken</translation>
    </message>
    <message>
        <source>First lead</source>
        <translation>Första utspel</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Standings</source>
        <translation>Slutställning</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>Nästa giv</translation>
    </message>
    <message>
        <source>Play the rest</source>
        <translation>Spela resten</translation>
    </message>
    <message>
        <source>Confirm the bid</source>
        <translation>Bekräfta budet</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tips</translation>
    </message>
    <message>
        <source>Bid chances</source>
        <translation>Budchanser</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>Korträknare</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>Förra sticket</translation>
    </message>
    <message>
        <source>Take back my move</source>
        <translation>Ta tillbaka mitt drag</translation>
    </message>
    <message>
        <source>Series code {code}</source>
        <translation>Partikod {code}</translation>
    </message>
    <message>
        <source>ended early</source>
        <translation>avslutat i förtid</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>med hjälp</translation>
    </message>
</context>
<context>
    <name>PointsPage</name>
    <message>
        <source>Scoring</source>
        <translation>Poäng</translation>
    </message>
    <message>
        <source>A made bid</source>
        <translation>Klarat bud</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Bonus for a bid of 0</source>
        <translation>Bonus för nolla</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>What is multiplied</source>
        <translation>Vad som multipliceras</translation>
    </message>
    <message>
        <source>× bid</source>
        <translation>× bud</translation>
    </message>
    <message>
        <source>× bid × bid</source>
        <translation>× bud × bud</translation>
    </message>
    <message>
        <source>A missed bid</source>
        <translation>Missat bud</translation>
    </message>
    <message>
        <source>For each trick taken</source>
        <translation>Per taget stick</translation>
    </message>
    <message>
        <source>Minus for each trick off</source>
        <translation>Avdrag per stick fel</translation>
    </message>
    <message>
        <source>Own numbers</source>
        <translation>Egna tal</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message numerus="yes">
        <source>Deals for %n player(s)</source>
        <translation>
            <numerusform>Givar för %n spelare</numerusform>
            <numerusform>Givar för %n spelare</numerusform>
        </translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poäng</translation>
    </message>
</context>
<context>
    <name>Primer</name>
    <message>
        <source>Follow suit if you can. The highest card takes the trick, and a trump beats other suits.</source>
        <translation>Bekänn färg om du kan. Högsta kortet tar sticket, och trumf slår andra färger.</translation>
    </message>
    <message>
        <source>Promise</source>
        <translation>Lova</translation>
    </message>
    <message>
        <source>Look at your cards, and say how many tricks you will take.</source>
        <translation>Titta på dina kort och säg hur många stick du ska ta.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spela</translation>
    </message>
    <message>
        <source>Keep your word</source>
        <translation>Håll ditt ord</translation>
    </message>
    <message>
        <source>Take exactly what you promised, and score ten points more.</source>
        <translation>Ta exakt det du lovade, så får du tio poäng extra.</translation>
    </message>
    <message>
        <source>Every move is saved as you play. Your series will be listed here.</source>
        <translation>Varje drag sparas medan du spelar. Dina partier kommer att visas här.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>There is no printer. Save as PDF</source>
        <translation>Det finns ingen skrivare. Spara som PDF</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-dokument</translation>
    </message>
</context>
<context>
    <name>Printout</name>
    <message>
        <source>The page could not be printed.</source>
        <translation>Sidan gick inte att skriva ut.</translation>
    </message>
    <message>
        <source>Ended early</source>
        <translation>Avslutat i förtid</translation>
    </message>
    <message>
        <source>Write the names clockwise, starting from the first dealer.</source>
        <translation>Skriv namnen medsols, med första givaren först.</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Ställning</translation>
    </message>
    <message>
        <source>Each cell has tricks/bid and the running total. A made bid is ringed. A corner marks the dealer.</source>
        <translation>Varje ruta visar stick/bud och poängsumman. Ett klarat bud är inringat. Ett hörn markerar givaren.</translation>
    </message>
</context>
<context>
    <name>ProgressScreen</name>
    <message>
        <source>Played on your own</source>
        <translation>Spelade på egen hand</translation>
    </message>
    <message>
        <source>Counted apart</source>
        <translation>Räknas för sig</translation>
    </message>
    <message>
        <source>Which series</source>
        <translation>Vilka partier</translation>
    </message>
    <message>
        <source>Series with hints or take-backs, with cards that you had played before, or with a failed opponent.</source>
        <translation>Partier med tips eller återtagna drag, med kort som du spelat förut eller med fel hos en motståndare.</translation>
    </message>
    <message>
        <source>Wins by level</source>
        <translation>Vinster per nivå</translation>
    </message>
    <message>
        <source>Wins by table size</source>
        <translation>Vinster efter antal spelare</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Inbördes möten</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Framsteg</translation>
    </message>
    <message>
        <source>Play a series</source>
        <translation>Spela ett parti</translation>
    </message>
    <message>
        <source>Play a series without hints, and you get a rating. It comes from your choices, so luck does not move it, and it shows which mistakes cost you most.</source>
        <translation>Spela ett parti utan tips, så får du en rating. Den bygger på dina val, så turen påverkar den inte, och du ser vilka misstag som kostar dig mest.</translation>
    </message>
    <message>
        <source>How good are you?</source>
        <translation>Hur bra är du?</translation>
    </message>
    <message>
        <source>Your kinds of mistake</source>
        <translation>Dina typiska misstag</translation>
    </message>
    <message>
        <source>Bids by hand size</source>
        <translation>Bud efter antal kort</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Personliga rekord</translation>
    </message>
    <message>
        <source>Points lost a deal, in reviewed series</source>
        <translation>Förlorade poäng per giv i genomgångna partier</translation>
    </message>
    <message>
        <source>Rated series</source>
        <translation>Bedömda partier</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Reviewed series</source>
        <translation>Genomgångna partier</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Förlorade poäng</translation>
    </message>
    <message>
        <source>You win twice your share at this level. It is time to move up.</source>
        <translation>Den här nivån är redan lätt för dig. Dags att ta ett steg upp.</translation>
    </message>
    <message>
        <source>Next series: {level}</source>
        <translation>Nästa parti: {level}</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>{name} deals</source>
        <translation>{name} ger</translation>
    </message>
    <message>
        <source>What is your bid?</source>
        <translation>Vad bjuder du?</translation>
    </message>
    <message>
        <source>You bid {bid}. How many tricks did you take?</source>
        <translation>Du bjöd {bid}. Hur många stick tog du?</translation>
    </message>
    <message>
        <source>{sum} taken of {cards}</source>
        <translation>Taget: {sum} av {cards}</translation>
    </message>
    <message>
        <source>{sum} bid of {cards}</source>
        <translation>Bjudet: {sum} av {cards}</translation>
    </message>
    <message>
        <source>If it was bid all the same, correct the deal.</source>
        <translation>Om budet ändå lades så kan du rätta given.</translation>
    </message>
    <message>
        <source>{count} would not add up: the deal has {tricks}, with {left} left.</source>
        <translation>{count} går inte ihop: given har {tricks}, med {left} kvar.</translation>
    </message>
    <message>
        <source>That leaves {tricks}. Press Enter to agree.</source>
        <translation>Då återstår {tricks}. Godkänn med Enter.</translation>
    </message>
    <message>
        <source>The others have overbid, so the dealer may bid anything.</source>
        <translation>De andra har bjudit över, så givaren får bjuda fritt.</translation>
    </message>
    <message>
        <source>Sitting out this deal: {names}</source>
        <translation>Står över given: {names}</translation>
    </message>
    <message>
        <source>Click a number, or type it.</source>
        <translation>Klicka på ett tal eller skriv det.</translation>
    </message>
    <message>
        <source>Nobody made their bid in the last deal.</source>
        <translation>Ingen klarade sitt bud i förra given.</translation>
    </message>
    <message>
        <source>Made their bid in the last deal: {names}</source>
        <translation>Klarade sitt bud i förra given: {names}</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>The last trick. Click or press Esc to go on.</source>
        <translation>Förra sticket. Klicka eller tryck på Esc för att fortsätta.</translation>
    </message>
    <message>
        <source>Your lead. Until then you can change your bid.</source>
        <translation>Du spelar ut. Fram till dess kan du ändra ditt bud.</translation>
    </message>
    <message>
        <source>The rest of the tricks are yours.</source>
        <translation>Resten av sticken är dina.</translation>
    </message>
    <message>
        <source>You cannot take another trick.</source>
        <translation>Du kan inte ta fler stick.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Din tur.</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>Du spelar ut.</translation>
    </message>
    <message>
        <source>How many tricks will you take?</source>
        <translation>Hur många stick tar du?</translation>
    </message>
    <message>
        <source>You can still change your bid.</source>
        <translation>Du kan fortfarande ändra ditt bud.</translation>
    </message>
    <message>
        <source>Bid first: how many tricks will you take?</source>
        <translation>Bjud först: hur många stick tar du?</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Puzzles</source>
        <translation>Kluringar</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Blandat</translation>
    </message>
    <message>
        <source>Bidding</source>
        <translation>Budgivning</translation>
    </message>
    <message>
        <source>Take or duck</source>
        <translation>Ta eller kryp</translation>
    </message>
    <message>
        <source>What to keep</source>
        <translation>Vad ska sparas?</translation>
    </message>
    <message>
        <source>What to lead</source>
        <translation>Utspel</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mina misstag</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Your record of puzzles could not be read. It is kept as {file}.</source>
        <translation>Dina resultat i kluringarna gick inte att läsa. Filen finns kvar som {file}.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nästa kluring</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>RatingPlate</name>
    <message>
        <source>From the points that your choices lose, so luck does not move it. Assisted series do not count.</source>
        <translation>Bygger på poängen som dina val kostar, så turen påverkar den inte. Partier med hjälp räknas inte.</translation>
    </message>
</context>
<context>
    <name>RatingWords</name>
    <message>
        <source>Your rating: {value} ± {error}</source>
        <translation>Din rating: {value} ± {error}</translation>
    </message>
    <message>
        <source>bidding too high</source>
        <translation>att bjuda för högt</translation>
    </message>
    <message>
        <source>bidding too low</source>
        <translation>att bjuda för lågt</translation>
    </message>
    <message>
        <source>taking tricks too soon</source>
        <translation>att ta stick för tidigt</translation>
    </message>
    <message>
        <source>letting a trick go</source>
        <translation>att släppa ett stick</translation>
    </message>
    <message>
        <source>keeping a dangerous card</source>
        <translation>att behålla ett farligt kort</translation>
    </message>
    <message>
        <source>missing a void</source>
        <translation>att inte tömma en färg</translation>
    </message>
    <message>
        <source>wasting a winner</source>
        <translation>att slösa bort ett vinnande kort</translation>
    </message>
    <message>
        <source>letting a rival off</source>
        <translation>att låta en motståndare slippa undan</translation>
    </message>
    <message>
        <source>other choices of card</source>
        <translation>andra kortval</translation>
    </message>
    <message>
        <source>What costs you most: {fault}, {points} points a deal.</source>
        <translation>Det här kostar dig mest: {fault}, {points} poäng per giv.</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message>
        <source>{some} and {last}</source>
        <translation>{some} och {last}</translation>
    </message>
    <message>
        <source>clubs</source>
        <comment>of which one has none</comment>
        <translation>klöver</translation>
    </message>
    <message>
        <source>diamonds</source>
        <comment>of which one has none</comment>
        <translation>ruter</translation>
    </message>
    <message>
        <source>hearts</source>
        <comment>of which one has none</comment>
        <translation>hjärter</translation>
    </message>
    <message>
        <source>spades</source>
        <comment>of which one has none</comment>
        <translation>spader</translation>
    </message>
    <message numerus="yes">
        <source>{cards}: %n sure trump(s).</source>
        <translation>
            <numerusform>{cards}: %n säkert trumfstick.</numerusform>
            <numerusform>{cards}: %n säkra trumfstick.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} take(s) a trick nearly always.</source>
        <translation>
            <numerusform>{cards} tar nästan alltid stick.</numerusform>
            <numerusform>{cards} tar nästan alltid stick.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} usually take(s) a trick.</source>
        <translation>
            <numerusform>{cards} tar oftast stick.</numerusform>
            <numerusform>{cards} tar oftast stick.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} win(s) about half the time.</source>
        <translation>
            <numerusform>{cards} vinner ungefär varannan gång.</numerusform>
            <numerusform>{cards} vinner ungefär varannan gång.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} win(s) now and then.</source>
        <translation>
            <numerusform>{cards} vinner ibland.</numerusform>
            <numerusform>{cards} vinner ibland.</numerusform>
        </translation>
    </message>
    <message>
        <source>The long shots add up to {x} tricks.</source>
        <translation>Småchanserna ger tillsammans {x} stick.</translation>
    </message>
    <message>
        <source>No one card of yours is likely to take a trick.</source>
        <translation>Inget av dina kort ser ut att ta stick.</translation>
    </message>
    <message>
        <source>This hand is best played to lose.</source>
        <translation>Med den här handen är det bäst att krypa.</translation>
    </message>
    <message>
        <source>You cannot see your card, so go by the others&apos; cards and bids.</source>
        <translation>Du ser inte ditt kort, så gå efter de andras kort och bud.</translation>
    </message>
    <message>
        <source>The hook bars {x}.</source>
        <translation>Kroken förbjuder {x}.</translation>
    </message>
    <message>
        <source>The others have bid high, so tricks will be fought for.</source>
        <translation>De andra har bjudit högt, så det blir strid om sticken.</translation>
    </message>
    <message>
        <source>The others have bid low, so tricks will come your way.</source>
        <translation>De andra har bjudit lågt, så du får lätt stick.</translation>
    </message>
    <message>
        <source>You make it {p} times in 100 if you bid {best}, and {q} if you bid {other}.</source>
        <translation>Du klarar budet {p} gånger av 100 om du bjuder {best}, och {q} om du bjuder {other}.</translation>
    </message>
    <message>
        <source>With everyone&apos;s points counted, the coach is unsure which is better.</source>
        <translation>Med allas poäng inräknade är tränaren osäker på vad som är bäst.</translation>
    </message>
    <message>
        <source>It is your only choice.</source>
        <translation>Du har inget annat val.</translation>
    </message>
    <message numerus="yes">
        <source>You need %n more trick(s).</source>
        <translation>
            <numerusform>Du behöver %n stick till.</numerusform>
            <numerusform>Du behöver %n stick till.</numerusform>
        </translation>
    </message>
    <message>
        <source>You want no more tricks.</source>
        <translation>Du vill inte ha fler stick.</translation>
    </message>
    <message>
        <source>Your bid is lost, but tricks still score.</source>
        <translation>Budet är redan missat, men sticken ger ändå poäng.</translation>
    </message>
    <message>
        <source>Your bid is lost, so play to spoil the others&apos;.</source>
        <translation>Budet är redan missat, så försök fälla de andra.</translation>
    </message>
    <message>
        <source>Your {cards} will see to that, so you can lose this one.</source>
        <translation>Det ordnar du med {cards}, så det här sticket kan du släppa.</translation>
    </message>
    <message>
        <source>Your {cards} should see to that, so you can lose this one.</source>
        <translation>Det bör du ordna med {cards}, så det här sticket kan du släppa.</translation>
    </message>
    <message>
        <source>Go for this trick: you take it {p} times in 100 with {best}, and {q} with {other}.</source>
        <translation>Satsa på sticket: du tar det {p} gånger av 100 med {best}, och {q} med {other}.</translation>
    </message>
    <message>
        <source>Take this trick with {best}, rather than lose it with {other}.</source>
        <translation>Ta sticket med {best} hellre än att släppa det med {other}.</translation>
    </message>
    <message>
        <source>The danger is taking too many.</source>
        <translation>Risken är att du tar för många.</translation>
    </message>
    <message>
        <source>Lose this trick with {best}, rather than take it with {other}.</source>
        <translation>Släpp sticket med {best} hellre än att ta det med {other}.</translation>
    </message>
    <message>
        <source>Stay out of this trick: you take it {p} times in 100 with {best}, and {q} with {other}.</source>
        <translation>Undvik det här sticket: du tar det {p} gånger av 100 med {best}, och {q} med {other}.</translation>
    </message>
    <message>
        <source>You can hardly help taking this one, though.</source>
        <translation>Det här sticket slipper du dock knappast.</translation>
    </message>
    <message>
        <source>Win with {best} and save {other}: it takes a later trick {p} times in 100.</source>
        <translation>Vinn med {best} och spara {other}, som tar ett senare stick {p} gånger av 100.</translation>
    </message>
    <message>
        <source>Win with {best}, the stronger card: kept, it could take one too many.</source>
        <translation>Vinn med {best}, det starkare kortet: sparar du det kan det ta ett stick för mycket.</translation>
    </message>
    <message>
        <source>Save {other}: it takes a later trick {p} times in 100.</source>
        <translation>Spara {other}, som tar ett senare stick {p} gånger av 100.</translation>
    </message>
    <message>
        <source>{other} is safe to keep: it takes a later trick {p} times in 100.</source>
        <translation>{other} kan du lugnt behålla: kortet tar ett senare stick {p} gånger av 100.</translation>
    </message>
    <message>
        <source>Get rid of {best} now: kept, it could take a trick too many.</source>
        <translation>Gör dig av med {best} nu: annars kan kortet ta ett stick för mycket.</translation>
    </message>
    <message>
        <source>Lead {best}: whoever holds a trump must play one.</source>
        <translation>Spela ut {best}: den som har trumf måste lägga trumf.</translation>
    </message>
    <message>
        <source>After {best} you are out of {suit}, and can trump them.</source>
        <translation>Efter {best} har du slut på {suit} och kan trumfa färgen.</translation>
    </message>
    <message>
        <source>After {best} you are out of {suit}, and no longer have to follow them.</source>
        <translation>Efter {best} har du slut på {suit} och slipper bekänna i färgen.</translation>
    </message>
    <message>
        <source>Much hangs on {best}, which takes a later trick {p} times in 100.</source>
        <translation>Mycket hänger på {best}, som tar ett senare stick {p} gånger av 100.</translation>
    </message>
    <message>
        <source>No card is clearly better: you make your bid {p} times in 100.</source>
        <translation>Inget kort är klart bäst: du klarar budet {p} gånger av 100.</translation>
    </message>
    <message>
        <source>No card is clearly better than another here.</source>
        <translation>Här är inget kort klart bättre än något annat.</translation>
    </message>
    <message>
        <source>These cards play alike: nothing that matters lies between them.</source>
        <translation>Korten är likvärdiga: inget av betydelse ligger mellan dem.</translation>
    </message>
    <message>
        <source>{name} plays after you, and is out of {suit}.</source>
        <translation>{name} spelar efter dig och har slut på {suit}.</translation>
    </message>
    <message>
        <source>{name} plays after you, and still needs tricks.</source>
        <translation>{name} spelar efter dig och behöver fler stick.</translation>
    </message>
    <message>
        <source>{name} plays after you, and wants no more tricks.</source>
        <translation>{name} spelar efter dig och vill inte ha fler stick.</translation>
    </message>
    <message>
        <source>You make your bid {p} times in 100 with {best}, and {q} with {other}.</source>
        <translation>Du klarar budet {p} gånger av 100 med {best}, och {q} med {other}.</translation>
    </message>
    <message>
        <source>Your own bid is made about as often with {best} as with {other}.</source>
        <translation>Ditt eget bud klarar du ungefär lika ofta med {best} som med {other}.</translation>
    </message>
    <message>
        <source>Your own bid suffers, made {p} times in 100 with {best} and {q} with {other}, but it pays.</source>
        <translation>Ditt eget bud blir lidande: du klarar det {p} gånger av 100 med {best} och {q} med {other}. Ändå lönar det sig.</translation>
    </message>
    <message>
        <source>Your bid can hardly be saved.</source>
        <translation>Ditt bud går knappast att rädda.</translation>
    </message>
    <message>
        <source>On average you score {x} points more with {best} than with {other}.</source>
        <translation>I snitt får du {x} poäng mer med {best} än med {other}.</translation>
    </message>
    <message>
        <source>{name} still needs tricks, and scores {x} points less if you play {best}.</source>
        <translation>{name} behöver fler stick och får {x} poäng mindre om du spelar {best}.</translation>
    </message>
    <message>
        <source>{name} wants no more tricks, and scores {x} points less if you play {best}.</source>
        <translation>{name} vill inte ha fler stick och får {x} poäng mindre om du spelar {best}.</translation>
    </message>
    <message>
        <source>{name} scores {x} points less if you choose {best}.</source>
        <translation>{name} får {x} poäng mindre om du väljer {best}.</translation>
    </message>
</context>
<context>
    <name>RetryScreen</name>
    <message>
        <source>Back to the review</source>
        <translation>Till genomgången</translation>
    </message>
    <message>
        <source>Your series stays as it was.</source>
        <translation>Ditt parti förblir som det var.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Försök igen</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Misstag</translation>
    </message>
    <message>
        <source>Costliest choices</source>
        <translation>Dyraste valen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>No mistakes found.</source>
        <translation>Inga misstag hittades.</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Föregående drag</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nästa drag</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Alla händer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Pröva</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Försök igen härifrån</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Visa mig</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Genomgång</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsätt</translation>
    </message>
</context>
<context>
    <name>RotationEdit</name>
    <message>
        <source>A deal of no trump too</source>
        <translation>Även en giv utan trumf</translation>
    </message>
    <message>
        <source>Press a card to move it earlier.</source>
        <translation>Tryck på ett kort för att flytta det tidigare.</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Rules of Lupaus</source>
        <translation>Reglerna i Lupaus</translation>
    </message>
    <message>
        <source>Look at your cards and promise how many tricks you will take. Then take exactly that many, no more and no fewer. The highest total after the last deal wins, and a tie is a shared win.</source>
        <translation>Titta på dina kort och lova hur många stick du ska ta. Ta sedan exakt så många, varken fler eller färre. Den som har flest poäng efter sista given vinner, och vid lika poäng delas segern.</translation>
    </message>
    <message>
        <source>House rules in force:</source>
        <translation>Husregler som gäller:</translation>
    </message>
    <message>
        <source>It is shuffled for every deal. Everyone draws a card, and the highest deals first; those who tie draw again. The turn to deal then passes to the left.</source>
        <translation>Leken blandas före varje giv. Alla drar ett kort, och den som drar högst ger först. De som drar lika drar om. Sedan går given vidare åt vänster.</translation>
    </message>
    <message>
        <source>Cards go round one at a time, from the dealer’s left. The rest are the stock, and are not played.</source>
        <translation>Korten delas ut ett i taget, med början till vänster om givaren. Resten bildar talongen och är inte med i spelet.</translation>
    </message>
    <message>
        <source>A hand and the stock.</source>
        <translation>En hand och talongen.</translation>
    </message>
    <message>
        <source>Dealing</source>
        <translation>Given</translation>
    </message>
    <message>
        <source>The others’ cards, and yours.</source>
        <translation>De andras kort och ditt.</translation>
    </message>
    <message>
        <source>Bidding starts on the dealer’s left and ends with the dealer. A bid is a number of tricks, from 0 to the number of cards in your hand, and nobody may pass. You may change your bid until the next player has bid, and the dealer may until the first card is led.</source>
        <translation>Spelaren till vänster om givaren bjuder först och givaren sist. Ett bud är ett antal stick, från 0 till antalet kort på handen, och ingen får passa. Du får ändra ditt bud tills nästa spelare har bjudit, och givaren får ändra sitt fram till första utspelet.</translation>
    </message>
    <message>
        <source>Bidding</source>
        <translation>Budgivning</translation>
    </message>
    <message>
        <source>With {cards} each and {sum} bid so far, the dealer may not bid {bid}.</source>
        <translation>Med {cards} var och {sum} bjudna hittills får givaren inte bjuda {bid}.</translation>
    </message>
    <message>
        <source>Any card may be led. The others play one card each, clockwise, and must follow suit if they can.</source>
        <translation>Vilket kort som helst får spelas ut. De andra lägger var sitt kort medsols och måste bekänna färg om de kan.</translation>
    </message>
    <message>
        <source>The highest card of the suit led takes the trick, and its taker leads to the next.</source>
        <translation>Högsta kortet i den utspelade färgen tar sticket, och den som tar det spelar ut till nästa.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spelet</translation>
    </message>
    <message>
        <source>Clubs were led, and the highest club takes the trick: {card}. The ace is only a discard.</source>
        <translation>Utspelet är klöver, och högsta klövern tar sticket: {card}. Esset är bara sakat.</translation>
    </message>
    <message>
        <source>A trump beats every other suit, so a trick with trumps in it goes to the highest of them. A trump may be led at any time.</source>
        <translation>Trumf slår alla andra färger, så finns det trumf i sticket går det till den högsta trumfen. Trumf får spelas ut när som helst.</translation>
    </message>
    <message>
        <source>Nobody has to trump.</source>
        <translation>Ingen måste trumfa.</translation>
    </message>
    <message>
        <source>The third player is out of clubs and plays a trump. The {card} takes the trick.</source>
        <translation>Den tredje spelaren har slut på klöver och trumfar. Sticket går till {card}.</translation>
    </message>
    <message>
        <source>Too many tricks miss the bid just as too few do.</source>
        <translation>För många stick är en miss, precis som för få.</translation>
    </message>
    <message>
        <source>On the score sheet, 1/2 means one trick taken of two bid. The other number is the running total. A made bid is ringed, and a corner marks the dealer.</source>
        <translation>I protokollet betyder 1/2 ett taget stick av två bjudna. Det andra talet är poängsumman. Ett klarat bud är inringat, och ett hörn markerar givaren.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poäng</translation>
    </message>
</context>
<context>
    <name>Score</name>
    <message>
        <source>Solved</source>
        <translation>Lösta</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>I rad</translation>
    </message>
    <message>
        <source>Mistakes due</source>
        <translation>Att repetera</translation>
    </message>
</context>
<context>
    <name>ScorekeeperScreen</name>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gör om</translation>
    </message>
    <message>
        <source>Correct a deal…</source>
        <translation>Rätta en giv…</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagram</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Spelare…</translation>
    </message>
</context>
<context>
    <name>Screens</name>
    <message>
        <source>&amp;New series…</source>
        <translation>&amp;Nytt parti…</translation>
    </message>
    <message>
        <source>Toda&amp;y’s series</source>
        <translation>&amp;Dagens parti</translation>
    </message>
    <message>
        <source>&amp;Keep score for real cards…</source>
        <translation>&amp;För protokoll med riktiga kort…</translation>
    </message>
    <message>
        <source>&amp;All evenings</source>
        <translation>Alla k&amp;vällar</translation>
    </message>
    <message>
        <source>&amp;Start screen</source>
        <translation>&amp;Startsida</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>K&amp;luringar</translation>
    </message>
    <message>
        <source>Pr&amp;ogress</source>
        <translation>&amp;Framsteg</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>&amp;Övningsparti</translation>
    </message>
</context>
<context>
    <name>SeatPanel</name>
    <message>
        <source>Face</source>
        <translation>Ansikte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Namn</translation>
    </message>
    <message>
        <source>This seat’s level</source>
        <translation>Nivå på den här platsen</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <translation>Vem sitter här?</translation>
    </message>
    <message>
        <source>Your face and name</source>
        <translation>Ditt ansikte och namn</translation>
    </message>
    <message>
        <source>Face {number}</source>
        <translation>Ansikte {number}</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ditt namn</translation>
    </message>
    <message>
        <source>Click another seat to choose who sits there.</source>
        <translation>Klicka på en annan plats för att välja vem som sitter där.</translation>
    </message>
</context>
<context>
    <name>SeatingDialog</name>
    <message>
        <source>At the table</source>
        <translation>Vid bordet</translation>
    </message>
    <message>
        <source>In seating order, clockwise. Earlier deals stay as they are.</source>
        <translation>I sittordning, medsols. Tidigare givar ändras inte.</translation>
    </message>
    <message>
        <source>Somebody joins</source>
        <translation>Någon kommer med</translation>
    </message>
    <message>
        <source>A newcomer has not played yet. Undo takes the joining back.</source>
        <translation>En nykomling har inte spelat än. Med Ångra tar du bort spelaren igen.</translation>
    </message>
    <message>
        <source>The deal under way starts again.</source>
        <translation>Den pågående given börjar om.</translation>
    </message>
    <message>
        <source>The pack is now enough for {cards} each.</source>
        <translation>Leken räcker nu till {cards} var.</translation>
    </message>
</context>
<context>
    <name>SeriesCommands</name>
    <message>
        <source>PDF document</source>
        <translation>PDF-dokument</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-tabell</translation>
    </message>
    <message>
        <source>Save the score sheet</source>
        <translation>Spara protokollet</translation>
    </message>
    <message>
        <source>The series code {code} is copied. It brings the same cards and rivals on any computer.</source>
        <translation>Partikoden {code} är kopierad. Den ger samma kort och motståndare på vilken dator som helst.</translation>
    </message>
</context>
<context>
    <name>SeriesGraph</name>
    <message>
        <source>Your lead over the others&apos; mean</source>
        <translation>Ditt försprång mot de andras snitt</translation>
    </message>
</context>
<context>
    <name>SeriesList</name>
    <message>
        <source>Your series</source>
        <translation>Dina partier</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öppna</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Ta bort</translation>
    </message>
    <message>
        <source>It is mine</source>
        <translation>Det är mitt</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Sök</translation>
    </message>
    <message>
        <source>Search by name, level or date</source>
        <translation>Sök på namn, nivå eller datum</translation>
    </message>
    <message>
        <source>No series matches that.</source>
        <translation>Inget parti matchar sökningen.</translation>
    </message>
    <message>
        <source>Deleted: {series}</source>
        <translation>Borttaget: {series}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ångra</translation>
    </message>
</context>
<context>
    <name>SeriesScreen</name>
    <message>
        <source>Review</source>
        <translation>Genomgång</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spela igen</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>Startsida</translation>
    </message>
    <message>
        <source>The coach is weighing your choices…</source>
        <translation>Tränaren väger dina val…</translation>
    </message>
</context>
<context>
    <name>SetTable</name>
    <message>
        <source>Players</source>
        <translation>Spelare</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n spelare</numerusform>
            <numerusform>%n spelare</numerusform>
        </translation>
    </message>
    <message>
        <source>Seat {number}: {name}</source>
        <translation>Plats {number}: {name}</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Inställningar</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spelet</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Långsamt</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalt</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Snabbt</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>&amp;Pace</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>&amp;Confirm my moves</source>
        <translation>&amp;Bekräfta mina drag</translation>
    </message>
    <message>
        <source>Play my &amp;only legal card for me</source>
        <translation>Spela mitt &amp;enda tillåtna kort åt mig</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Minska rörelser</translation>
    </message>
    <message>
        <source>&amp;Mute the sounds</source>
        <translation>Stäng av &amp;ljuden</translation>
    </message>
    <message>
        <source>Keep the opponents &amp;quiet</source>
        <translation>Låt motståndarna &amp;vara tysta</translation>
    </message>
    <message>
        <source>Show the small buttons on the &amp;table</source>
        <translation>Visa små&amp;knapparna på bordet</translation>
    </message>
    <message>
        <source>Tell my &amp;worst choice after each deal</source>
        <translation>Visa mitt &amp;sämsta val efter varje giv</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Utseende</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grön</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blå</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Vinröd</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Skiffergrå</translation>
    </message>
    <message>
        <source>&amp;Felt</source>
        <translation>&amp;Duk</translation>
    </message>
    <message>
        <source>Knitted stars</source>
        <translation>Stickade stjärnor</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>Sjöar</translation>
    </message>
    <message>
        <source>Spruces</source>
        <translation>Granar</translation>
    </message>
    <message>
        <source>Golden rings</source>
        <translation>Gyllene ringar</translation>
    </message>
    <message>
        <source>Card &amp;back</source>
        <translation>Kortens b&amp;aksida</translation>
    </message>
    <message>
        <source>Low to high</source>
        <translation>Lågt till högt</translation>
    </message>
    <message>
        <source>High to low</source>
        <translation>Högt till lågt</translation>
    </message>
    <message>
        <source>High to low, trumps first</source>
        <translation>Högt till lågt, trumf först</translation>
    </message>
    <message>
        <source>Low to high, trumps last</source>
        <translation>Lågt till högt, trumf sist</translation>
    </message>
    <message>
        <source>&amp;Hand order</source>
        <translation>&amp;Ordning på handen</translation>
    </message>
    <message>
        <source>Corner &amp;indices</source>
        <translation>Valörer i &amp;hörnen</translation>
    </message>
    <message>
        <source>A colour for each &amp;suit</source>
        <translation>&amp;Fyrfärgslek</translation>
    </message>
</context>
<context>
    <name>SheetModel</name>
    <message>
        <source>in the lead</source>
        <translation>i ledning</translation>
    </message>
    <message>
        <source>under way</source>
        <translation>pågår</translation>
    </message>
    <message>
        <source>dealer</source>
        <translation>givare</translation>
    </message>
    <message>
        <source>no bid yet</source>
        <translation>inget bud än</translation>
    </message>
    <message>
        <source>bid {bid}</source>
        <translation>bud {bid}</translation>
    </message>
    <message>
        <source>not in this deal</source>
        <translation>inte med i given</translation>
    </message>
    <message>
        <source>joins with {total}</source>
        <translation>kommer med på {total}</translation>
    </message>
    <message>
        <source>made</source>
        <translation>klarat</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>missat</translation>
    </message>
    <message>
        <source>total {total}</source>
        <translation>totalt {total}</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>Bid: {name}</source>
        <translation>Bud: {name}</translation>
    </message>
    <message>
        <source>Tricks: {name}</source>
        <translation>Stick: {name}</translation>
    </message>
    <message>
        <source>Points: {name}</source>
        <translation>Poäng: {name}</translation>
    </message>
    <message>
        <source>Total: {name}</source>
        <translation>Totalt: {name}</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Giv</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kort</translation>
    </message>
</context>
<context>
    <name>SheetView</name>
    <message>
        <source>Score sheet</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiera</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Markera &amp;allt</translation>
    </message>
</context>
<context>
    <name>Skill</name>
    <message>
        <source>Example: {points}</source>
        <translation>Exempel: {points}</translation>
    </message>
</context>
<context>
    <name>SpellingsDialog</name>
    <message>
        <source>Join two names</source>
        <translation>Slå ihop två namn</translation>
    </message>
    <message>
        <source>This name</source>
        <translation>Det här namnet</translation>
    </message>
    <message>
        <source>is the same person as</source>
        <translation>är samma person som</translation>
    </message>
    <message>
        <source>Part them</source>
        <translation>Skilj dem åt</translation>
    </message>
    <message>
        <source>Choose two different names.</source>
        <translation>Välj två olika namn.</translation>
    </message>
    <message>
        <source>They are two people: both played on {day}.</source>
        <translation>De är två personer: båda spelade {day}.</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Go on playing</source>
        <translation>Spela vidare</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>Startsida</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spela igen</translation>
    </message>
    <message>
        <source>No deal was finished</source>
        <translation>Ingen giv spelades klart</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} vinner!</translation>
    </message>
    <message>
        <source>A shared win: {names}</source>
        <translation>Delad seger: {names}</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>Continue</source>
        <translation>Fortsätt</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Lär dig spela</translation>
    </message>
    <message>
        <source>A guided game of three deals</source>
        <translation>Ett övningsparti på tre givar</translation>
    </message>
    <message>
        <source>New series</source>
        <translation>Nytt parti</translation>
    </message>
    <message>
        <source>Set the table…</source>
        <translation>Duka bordet…</translation>
    </message>
    <message>
        <source>Keep score for real cards</source>
        <translation>För protokoll med riktiga kort</translation>
    </message>
    <message>
        <source>Today’s series</source>
        <translation>Dagens parti</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Kluringar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Framsteg</translation>
    </message>
    <message>
        <source>Choose the players, the level and the house rules</source>
        <translation>Välj spelare, nivå och husregler</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n spelare</numerusform>
            <numerusform>%n spelare</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SteppingScreen</name>
    <message>
        <source>Back</source>
        <translation>Tillbaka</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Föregående drag</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nästa drag</translation>
    </message>
    <message>
        <source>Move {number} of {moves}</source>
        <translation>Drag {number} av {moves}</translation>
    </message>
</context>
<context>
    <name>StoryPanel</name>
    <message>
        <source>{points} points better than any other</source>
        <translation>{points} poäng bättre än något annat</translation>
    </message>
    <message>
        <source>{best} was {points} points better</source>
        <translation>{best} var {points} poäng bättre</translation>
    </message>
    <message>
        <source>Your best choice</source>
        <translation>Ditt bästa val</translation>
    </message>
    <message>
        <source>Your worst choice</source>
        <translation>Ditt sämsta val</translation>
    </message>
    <message>
        <source>The lead was shared from deal {number} on.</source>
        <translation>Ledningen var delad från och med giv {number}.</translation>
    </message>
    <message>
        <source>You led from the first deal to the last.</source>
        <translation>Du ledde från första given till den sista.</translation>
    </message>
    <message>
        <source>{name} led from the first deal to the last.</source>
        <translation>{name} ledde från första given till den sista.</translation>
    </message>
    <message>
        <source>It turned in deal {number}, where you took the lead for good.</source>
        <translation>Det vände i giv {number}, där du tog ledningen för gott.</translation>
    </message>
    <message>
        <source>It turned in deal {number}, where {name} took the lead for good.</source>
        <translation>Det vände i giv {number}, där {name} tog ledningen för gott.</translation>
    </message>
    <message>
        <source>This series counts apart, and does not move your rating.</source>
        <translation>Det här partiet räknas för sig och påverkar inte din rating.</translation>
    </message>
    <message>
        <source>You get a rating after a few more deals without hints.</source>
        <translation>Du får en rating efter några givar till utan tips.</translation>
    </message>
</context>
<context>
    <name>StoryTabs</name>
    <message>
        <source>The story</source>
        <translation>Så gick det</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Beside the table</source>
        <translation>Bredvid bordet</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>Card table</source>
        <translation>Spelbord</translation>
    </message>
</context>
<context>
    <name>Tracker</name>
    <message>
        <source>Card tracker</source>
        <translation>Korträknare</translation>
    </message>
    <message>
        <source>{suit}, gone: {cards}</source>
        <translation>{suit}, spelade: {cards}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>inga</translation>
    </message>
    <message>
        <source>Shown out:</source>
        <translation>Saknar färgen:</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>osedda</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>dina</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>spelade</translation>
    </message>
</context>
<context>
    <name>Voices</name>
    <message>
        <source>I gave up my own bid to break yours.</source>
        <translation>Jag offrade mitt eget bud för att fälla ditt.</translation>
    </message>
    <message>
        <source>I gave up my own bid so that {name} would fail.</source>
        <translation>Jag offrade mitt eget bud för att {name} skulle missa.</translation>
    </message>
    <message>
        <source>Oh no, not my ace!</source>
        <translation>Å nej, inte mitt ess!</translation>
    </message>
    <message>
        <source>And I was so sure of that one.</source>
        <translation>Och jag som var så säker.</translation>
    </message>
    <message>
        <source>Sorry! It was a lovely ace.</source>
        <translation>Förlåt! Det var ett fint ess.</translation>
    </message>
    <message>
        <source>I hope you don&apos;t mind.</source>
        <translation>Hoppas du inte tar illa upp.</translation>
    </message>
    <message>
        <source>Must I? Oh, all right.</source>
        <translation>Måste jag? Nå, då så.</translation>
    </message>
    <message>
        <source>That hook makes me nervous.</source>
        <translation>Den där kroken gör mig nervös.</translation>
    </message>
    <message>
        <source>Oh dear. I didn&apos;t want that.</source>
        <translation>Oj då. Det ville jag inte ha.</translation>
    </message>
    <message>
        <source>Can I give it back?</source>
        <translation>Får jag lämna tillbaka det?</translation>
    </message>
    <message>
        <source>Zero is my favourite number.</source>
        <translation>Noll är mitt favorittal.</translation>
    </message>
    <message>
        <source>Nobody even noticed me.</source>
        <translation>Ingen märkte mig ens.</translation>
    </message>
    <message>
        <source>Phew! I hardly dared to look.</source>
        <translation>Puh! Jag vågade knappt titta.</translation>
    </message>
    <message>
        <source>I promised, so I had to.</source>
        <translation>Jag hade ju lovat.</translation>
    </message>
    <message>
        <source>Me? Really? Oh, thank you!</source>
        <translation>Jag? Är det sant? Åh, tack!</translation>
    </message>
    <message>
        <source>That was very unlikely.</source>
        <translation>Det var högst osannolikt.</translation>
    </message>
    <message>
        <source>Not in my calculations.</source>
        <translation>Det ingick inte i kalkylen.</translation>
    </message>
    <message>
        <source>Trump beats ace. Simple.</source>
        <translation>Trumf slår ess. Elementärt.</translation>
    </message>
    <message>
        <source>I saw that one coming.</source>
        <translation>Det såg jag komma.</translation>
    </message>
    <message>
        <source>The hook spoils my sums.</source>
        <translation>Kroken förstör min kalkyl.</translation>
    </message>
    <message>
        <source>I bid this under protest.</source>
        <translation>Jag bjuder under protest.</translation>
    </message>
    <message>
        <source>A rounding error.</source>
        <translation>Ett avrundningsfel.</translation>
    </message>
    <message>
        <source>The theory was sound.</source>
        <translation>Teorin var korrekt.</translation>
    </message>
    <message>
        <source>Zero, exactly as predicted.</source>
        <translation>Noll, precis som beräknat.</translation>
    </message>
    <message>
        <source>Doing nothing is a skill.</source>
        <translation>Att avstå är en konst.</translation>
    </message>
    <message>
        <source>All according to plan.</source>
        <translation>Allt enligt planen.</translation>
    </message>
    <message>
        <source>You may take notes.</source>
        <translation>Ni får gärna anteckna.</translation>
    </message>
    <message>
        <source>The numbers never lie.</source>
        <translation>Siffror ljuger aldrig.</translation>
    </message>
    <message>
        <source>Well, I never!</source>
        <translation>Nej, vet någon vad!</translation>
    </message>
    <message>
        <source>In my day aces were respected.</source>
        <translation>På min tid respekterades ess.</translation>
    </message>
    <message>
        <source>Thank you, dear. How kind.</source>
        <translation>Tack, kära du. Så vänligt.</translation>
    </message>
    <message>
        <source>Pardon me, dear.</source>
        <translation>Ursäkta mig, lilla vän.</translation>
    </message>
    <message>
        <source>A lady is not used to orders.</source>
        <translation>En dam tar inte order.</translation>
    </message>
    <message>
        <source>Such an impolite rule.</source>
        <translation>En sådan oartig regel.</translation>
    </message>
    <message>
        <source>Oh, you shouldn&apos;t have.</source>
        <translation>Inte hade ni behövt.</translation>
    </message>
    <message>
        <source>I had quite enough already.</source>
        <translation>Jag hade redan så det räckte.</translation>
    </message>
    <message>
        <source>None for me, thank you.</source>
        <translation>Inget för mig, tack.</translation>
    </message>
    <message>
        <source>Modesty becomes one.</source>
        <translation>Blygsamhet är en dygd.</translation>
    </message>
    <message>
        <source>Just like my best recipe.</source>
        <translation>Precis som mitt bästa recept.</translation>
    </message>
    <message>
        <source>That calls for coffee.</source>
        <translation>Nu ska det smaka med kaffe.</translation>
    </message>
    <message>
        <source>What a lovely evening, dears.</source>
        <translation>Vilken härlig kväll, mina kära.</translation>
    </message>
    <message>
        <source>Ace overboard!</source>
        <translation>Ess överbord!</translation>
    </message>
    <message>
        <source>There went my flagship.</source>
        <translation>Där gick mitt flaggskepp.</translation>
    </message>
    <message>
        <source>Hit and sunk.</source>
        <translation>Träff och sänkt.</translation>
    </message>
    <message>
        <source>Mind the rocks, sailor.</source>
        <translation>Se upp för grynnorna, sjöman.</translation>
    </message>
    <message>
        <source>The wind picks my course.</source>
        <translation>Vinden väljer min kurs.</translation>
    </message>
    <message>
        <source>Hooked like a perch.</source>
        <translation>Fast på kroken som en abborre.</translation>
    </message>
    <message>
        <source>We&apos;re taking on water.</source>
        <translation>Vi tar in vatten.</translation>
    </message>
    <message>
        <source>Too much cargo.</source>
        <translation>För tung last.</translation>
    </message>
    <message>
        <source>Not a drop on deck.</source>
        <translation>Inte en droppe på däck.</translation>
    </message>
    <message>
        <source>Slipped by in the fog.</source>
        <translation>Smet förbi i dimman.</translation>
    </message>
    <message>
        <source>Safe in harbour, hold full.</source>
        <translation>I hamn med full last.</translation>
    </message>
    <message>
        <source>Steady as she goes.</source>
        <translation>Stadig kurs.</translation>
    </message>
    <message>
        <source>An old sailor knows his waters.</source>
        <translation>En gammal sjöbjörn kan sina vatten.</translation>
    </message>
    <message>
        <source>What? No way!</source>
        <translation>Va? Du skojar!</translation>
    </message>
    <message>
        <source>Hey! That was my ace!</source>
        <translation>Hallå! Det var mitt ess!</translation>
    </message>
    <message>
        <source>Bye-bye, ace!</source>
        <translation>Hej då, esset!</translation>
    </message>
    <message>
        <source>Surprise!</source>
        <translation>Överraskning!</translation>
    </message>
    <message>
        <source>Who invented this hook?</source>
        <translation>Vem hittade på kroken?</translation>
    </message>
    <message>
        <source>Fine. Let&apos;s live a little!</source>
        <translation>Okej. Man lever bara en gång!</translation>
    </message>
    <message>
        <source>No, no, no! Not to me!</source>
        <translation>Nej, nej, nej! Inte till mig!</translation>
    </message>
    <message>
        <source>Oh, come on!</source>
        <translation>Men lägg av!</translation>
    </message>
    <message>
        <source>Can&apos;t catch me!</source>
        <translation>Mig tar ni inte!</translation>
    </message>
    <message>
        <source>Danced past every one!</source>
        <translation>Dansade förbi allihop!</translation>
    </message>
    <message>
        <source>Yes! Did you see that?</source>
        <translation>Ja! Såg ni det där?</translation>
    </message>
    <message>
        <source>Go big or go home!</source>
        <translation>Allt eller inget!</translation>
    </message>
    <message>
        <source>Yes! Who wants a rematch?</source>
        <translation>Ja! Vem vill ha revansch?</translation>
    </message>
    <message>
        <source>Huh? Aces can lose?</source>
        <translation>Va? Kan ess förlora?</translation>
    </message>
    <message>
        <source>Aw, that was my best one.</source>
        <translation>Åh, det var mitt bästa.</translation>
    </message>
    <message>
        <source>Ha! I got an ace!</source>
        <translation>Ha! Jag tog ett ess!</translation>
    </message>
    <message>
        <source>Small but fierce!</source>
        <translation>Liten men tuff!</translation>
    </message>
    <message>
        <source>Eeny, meeny… this one, then.</source>
        <translation>Ole, dole, doff… det här då.</translation>
    </message>
    <message>
        <source>Stupid hook.</source>
        <translation>Dumma krok.</translation>
    </message>
    <message>
        <source>Oops.</source>
        <translation>Hoppsan.</translation>
    </message>
    <message>
        <source>Was that one mine too?</source>
        <translation>Var det där också mitt?</translation>
    </message>
    <message>
        <source>Points for nothing. Brilliant!</source>
        <translation>Poäng för ingenting. Grymt!</translation>
    </message>
    <message>
        <source>I&apos;m great at hide-and-seek.</source>
        <translation>Jag är bäst på kurragömma.</translation>
    </message>
    <message>
        <source>It worked! It really worked!</source>
        <translation>Det funkade! På riktigt!</translation>
    </message>
    <message>
        <source>My lucky hat did it.</source>
        <translation>Det var min turmössa.</translation>
    </message>
    <message>
        <source>I won! Wait till Mum hears!</source>
        <translation>Jag vann! Vänta tills mamma får höra!</translation>
    </message>
    <message>
        <source>The fox got my best hen!</source>
        <translation>Räven tog min bästa höna!</translation>
    </message>
    <message>
        <source>Well, I&apos;ll be blowed!</source>
        <translation>Det var som tusan!</translation>
    </message>
    <message>
        <source>Pride comes before a fall.</source>
        <translation>Högmod går före fall.</translation>
    </message>
    <message>
        <source>That ace is for the pot.</source>
        <translation>Det esset åker i grytan.</translation>
    </message>
    <message>
        <source>Needs must.</source>
        <translation>Nöden har ingen lag.</translation>
    </message>
    <message>
        <source>Beggars can&apos;t be choosers.</source>
        <translation>Man tager vad man haver.</translation>
    </message>
    <message>
        <source>That&apos;s the pot boiling over.</source>
        <translation>Nu kokade grytan över.</translation>
    </message>
    <message>
        <source>Too much of a good thing.</source>
        <translation>För mycket av det goda.</translation>
    </message>
    <message>
        <source>An empty pail is light to carry.</source>
        <translation>Tom hink är lätt att bära.</translation>
    </message>
    <message>
        <source>Can&apos;t milk a dry cow.</source>
        <translation>En sinko ger ingen mjölk.</translation>
    </message>
    <message>
        <source>That&apos;s the hay in the barn.</source>
        <translation>Då var höet i ladan.</translation>
    </message>
    <message>
        <source>There&apos;s life in the old girl yet.</source>
        <translation>Än är det krut i gumman.</translation>
    </message>
    <message>
        <source>Who laughs last, laughs best.</source>
        <translation>Skrattar bäst som skrattar sist.</translation>
    </message>
    <message>
        <source>Hm. Brittle ace.</source>
        <translation>Hm. Skört ess.</translation>
    </message>
    <message>
        <source>That stung.</source>
        <translation>Det sved.</translation>
    </message>
    <message>
        <source>Hammer. Anvil.</source>
        <translation>Hammare. Städ.</translation>
    </message>
    <message>
        <source>Even aces bend.</source>
        <translation>Även ess böjs.</translation>
    </message>
    <message>
        <source>So be it.</source>
        <translation>Må så vara.</translation>
    </message>
    <message>
        <source>Bent hook, that.</source>
        <translation>Skev krok, det där.</translation>
    </message>
    <message>
        <source>One blow too many.</source>
        <translation>Ett slag för mycket.</translation>
    </message>
    <message>
        <source>Scrap.</source>
        <translation>Skrot.</translation>
    </message>
    <message>
        <source>Nothing. Good.</source>
        <translation>Inget. Bra.</translation>
    </message>
    <message>
        <source>Clean.</source>
        <translation>Rent.</translation>
    </message>
    <message>
        <source>Made to measure.</source>
        <translation>Efter mått.</translation>
    </message>
    <message>
        <source>It holds.</source>
        <translation>Det håller.</translation>
    </message>
    <message>
        <source>Could have been worse.</source>
        <translation>Kunde ha gått sämre.</translation>
    </message>
</context>
<context>
    <name>WatchScreen</name>
    <message>
        <source>The expert’s way</source>
        <translation>Mästarens spel</translation>
    </message>
    <message>
        <source>Bid {bid}, {tricks}, {points}</source>
        <translation>Bud {bid}, {tricks}, {points}</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>Spela upp</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Alla händer</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>An opponent could not think, so a legal move was made for it. The log says why.</source>
        <translation>En motståndare kunde inte tänka, så ett tillåtet drag gjordes i stället. Orsaken står i loggen.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>clubs</source>
        <translation>klöver</translation>
    </message>
    <message>
        <source>diamonds</source>
        <translation>ruter</translation>
    </message>
    <message>
        <source>hearts</source>
        <translation>hjärter</translation>
    </message>
    <message>
        <source>spades</source>
        <translation>spader</translation>
    </message>
    <message>
        <source>two</source>
        <translation>två</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tre</translation>
    </message>
    <message>
        <source>four</source>
        <translation>fyra</translation>
    </message>
    <message>
        <source>five</source>
        <translation>fem</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sex</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sju</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>åtta</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>nio</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>tio</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>knekt</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dam</translation>
    </message>
    <message>
        <source>king</source>
        <translation>kung</translation>
    </message>
    <message>
        <source>ace</source>
        <translation>ess</translation>
    </message>
    <message>
        <source>J Q K A</source>
        <comment>the letters in a card&apos;s corner</comment>
        <translation>Kn D K E</translation>
    </message>
    <message>
        <source>{rank} of {suit}</source>
        <translation>{suit} {rank}</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Nybörjare</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amatör</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Skicklig</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Mästare</translation>
    </message>
    <message>
        <source>Match me</source>
        <translation>Min nivå</translation>
    </message>
    <message>
        <source>Mixed levels</source>
        <translation>Blandade nivåer</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n kort</numerusform>
            <numerusform>%n kort</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n stick</numerusform>
            <numerusform>%n stick</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n poäng</numerusform>
            <numerusform>%n poäng</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s)</source>
        <translation>
            <numerusform>%n giv</numerusform>
            <numerusform>%n givar</numerusform>
        </translation>
    </message>
    <message>
        <source>about {count} min</source>
        <translation>ca {count} min</translation>
    </message>
    <message>
        <source>The bids add up</source>
        <translation>Buden går jämnt ut</translation>
    </message>
    <message numerus="yes">
        <source>Overbid by %n</source>
        <translation>
            <numerusform>Överbjudet med %n</numerusform>
            <numerusform>Överbjudet med %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Underbid by %n</source>
        <translation>
            <numerusform>Underbjudet med %n</numerusform>
            <numerusform>Underbjudet med %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Deal {number} of {deals}</source>
        <translation>Giv {number} av {deals}</translation>
    </message>
    <message>
        <source>The hook: the dealer may not bid {bid}. The bids would add up to {cards}, and somebody has to fail.</source>
        <translation>Kroken: givaren får inte bjuda {bid}. Summan av buden skulle bli {cards}, och någon måste missa.</translation>
    </message>
    <message>
        <source>A bid in this deal is from 0 to {cards}.</source>
        <translation>I den här given kan man bjuda från 0 till {cards}.</translation>
    </message>
    <message>
        <source>10 + … Type a digit: 0 for ten, 1 for eleven.</source>
        <translation>10 + … Skriv en siffra: 0 för tio, 1 för elva.</translation>
    </message>
    <message>
        <source>Give every player a name.</source>
        <translation>Ge alla spelare ett namn.</translation>
    </message>
    <message>
        <source>Two players are called “{name}”. Give each a name of their own.</source>
        <translation>Två spelare heter ”{name}”. Ge dem olika namn.</translation>
    </message>
    <message>
        <source>The file is missing or cannot be read. {detail}</source>
        <translation>Filen saknas eller går inte att läsa. {detail}</translation>
    </message>
    <message>
        <source>The file is over 5 MB, too large to be a series.</source>
        <translation>Filen är över 5 MB, för stor för att vara ett parti.</translation>
    </message>
    <message>
        <source>The file is not a Lupaus series.</source>
        <translation>Filen är inte ett Lupaus-parti.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Filen är ofullständig.</translation>
    </message>
    <message>
        <source>The file is from a newer version of Lupaus. Update the game to open it.</source>
        <translation>Filen kommer från en nyare version av Lupaus. Uppdatera spelet för att öppna den.</translation>
    </message>
    <message>
        <source>The file is damaged: {detail}</source>
        <translation>Filen är skadad: {detail}</translation>
    </message>
    <message>
        <source>The file holds an illegal move in deal {detail}.</source>
        <translation>Filen innehåller ett otillåtet drag i giv {detail}.</translation>
    </message>
    <message>
        <source>The series is open in another Lupaus window.</source>
        <translation>Partiet är öppet i ett annat Lupaus-fönster.</translation>
    </message>
    <message>
        <source>That file is in your library, and is not replaced. Choose another name.</source>
        <translation>Filen hör till dina sparade partier och ersätts inte. Välj ett annat namn.</translation>
    </message>
    <message>
        <source>The file is not a Lupaus backup, or it is cut short.</source>
        <translation>Filen är ingen säkerhetskopia från Lupaus, eller så är den ofullständig.</translation>
    </message>
    <message>
        <source>A backup can be 200 MB at most, and hold 100,000 files or 1 GB.</source>
        <translation>En säkerhetskopia får vara högst 200 MB och innehålla högst 100&#xa0;000 filer eller 1 GB.</translation>
    </message>
    <message>
        <source>The backup has a password or an unusual compression. Unpack it, and make an ordinary zip file of it.</source>
        <translation>Säkerhetskopian har ett lösenord eller en ovanlig komprimering. Packa upp den och gör en vanlig zip-fil av den.</translation>
    </message>
</context>
</TS>
