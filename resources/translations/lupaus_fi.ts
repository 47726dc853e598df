<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi" sourcelanguage="en">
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
    <message>
        <source>Deal {number} of {deals}</source>
        <translation>Jako {number}/{deals}</translation>
    </message>
    <message>
        <source>The hook: the dealer may not bid {bid}. The bids would add up to {cards}, and somebody has to fail.</source>
        <translation>Koukku: tarjous {bid} on jakajalta kielletty. Tarjousten summa olisi {cards}, mutta jonkun on epäonnistuttava.</translation>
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
</context>
</TS>
