<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>DailyWords</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EveningWords</name>
    <message numerus="yes">
        <source>%n evening(s)</source>
        <translation>
            <numerusform>%n evening</numerusform>
            <numerusform>%n evenings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FriendScreen</name>
    <message numerus="yes">
        <source>%n deal(s)</source>
        <translation>
            <numerusform>%n deal</numerusform>
            <numerusform>%n deals</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HouseWords</name>
    <message numerus="yes">
        <source>Hook from %n card(s) up</source>
        <translation>
            <numerusform>Hook from %n card up</numerusform>
            <numerusform>Hook from %n cards up</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n card(s)</source>
        <translation>
            <numerusform>At most %n card</numerusform>
            <numerusform>At most %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s). Cards for each player: {sizes}.</source>
        <translation>
            <numerusform>%n deal. Cards for each player: {sizes}.</numerusform>
            <numerusform>%n deals. Cards for each player: {sizes}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deals of fewer than %n card(s) have no hook.</source>
        <translation>
            <numerusform>Deals of fewer than %n card have no hook.</numerusform>
            <numerusform>Deals of fewer than %n cards have no hook.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A made 0 scores %n point(s).</source>
        <translation>
            <numerusform>A made 0 scores %n point.</numerusform>
            <numerusform>A made 0 scores %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A miss scores %n point(s) a trick.</source>
        <translation>
            <numerusform>A miss scores %n point a trick.</numerusform>
            <numerusform>A miss scores %n points a trick.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each trick over or short costs %n point(s).</source>
        <translation>
            <numerusform>Each trick over or short costs %n point.</numerusform>
            <numerusform>Each trick over or short costs %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message numerus="yes">
        <source>You need %n more trick(s).</source>
        <translation>
            <numerusform>You need %n more trick.</numerusform>
            <numerusform>You need %n more tricks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You score %n point(s)</source>
        <translation>
            <numerusform>You score %n point</numerusform>
            <numerusform>You score %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewSheetScreen</name>
    <message numerus="yes">
        <source>%n player(s)…</source>
        <translation>
            <numerusform>%n player…</numerusform>
            <numerusform>%n players…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s)</source>
        <translation>
            <numerusform>%n deal</numerusform>
            <numerusform>%n deals</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Outcome</name>
    <message numerus="yes">
        <source>You went over by %n trick(s)</source>
        <translation>
            <numerusform>You went over by %n trick</numerusform>
            <numerusform>You went over by %n tricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You fell short by %n trick(s)</source>
        <translation>
            <numerusform>You fell short by %n trick</numerusform>
            <numerusform>You fell short by %n tricks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message numerus="yes">
        <source>Deals for %n player(s)</source>
        <translation>
            <numerusform>Deals for %n player</numerusform>
            <numerusform>Deals for %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>{cards}: %n sure trump(s).</source>
        <translation>
            <numerusform>{cards} is a sure trump.</numerusform>
            <numerusform>{cards} are %n sure trumps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} take(s) a trick nearly always.</source>
        <translation>
            <numerusform>{cards} nearly always takes a trick.</numerusform>
            <numerusform>{cards} nearly always take tricks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} usually take(s) a trick.</source>
        <translation>
            <numerusform>{cards} usually takes a trick.</numerusform>
            <numerusform>{cards} usually take tricks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} win(s) about half the time.</source>
        <translation>
            <numerusform>{cards} wins about half the time.</numerusform>
            <numerusform>{cards} each win about half the time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} win(s) now and then.</source>
        <translation>
            <numerusform>{cards} wins now and then.</numerusform>
            <numerusform>{cards} win now and then.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more trick(s).</source>
        <translation>
            <numerusform>You need %n more trick.</numerusform>
            <numerusform>You need %n more tricks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetTable</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n trick</numerusform>
            <numerusform>%n tricks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deal(s)</source>
        <translation>
            <numerusform>%n deal</numerusform>
            <numerusform>%n deals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Overbid by %n</source>
        <translation>
            <numerusform>Overbid by %n</numerusform>
            <numerusform>Overbid by %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Underbid by %n</source>
        <translation>
            <numerusform>Underbid by %n</numerusform>
            <numerusform>Underbid by %n</numerusform>
        </translation>
    </message>
</context>
</TS>
