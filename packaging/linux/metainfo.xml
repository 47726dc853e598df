<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$IDENTIFIER</id>
  <!-- AppStream demands a permissive licence for this file. It covers nothing else. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>$NAME</name>
  <summary>$SUMMARY</summary>
  <summary xml:lang="fi">Lupaa tikkisi ja pidä lupauksesi</summary>
  <summary xml:lang="sv">Lova dina stick och håll ditt löfte</summary>
  <description>
    <p>Say how many tricks you will take, then take exactly that many. Lupaus, also known as Oh Hell, seats you with two to six computer opponents that never see your cards.</p>
    <p xml:lang="fi">Lupaa, montako tikkiä otat, ja ota täsmälleen niin monta. Vastassasi on kahdesta kuuteen tietokonepelaajaa, jotka eivät koskaan näe korttejasi.</p>
    <p xml:lang="sv">Lova hur många stick du ska ta, och ta sedan exakt så många. Lupaus är släkt med Plump, och du möter två till sex datorspelare som aldrig ser dina kort.</p>
    <p>Every move is saved. There is a coach, a choice of house rules, and a score sheet for games with real cards.</p>
    <p xml:lang="fi">Jokainen siirto tallentuu. Mukana ovat valmentaja, kotisäännöt ja pistetaulukko oikeilla korteilla pelaaville.</p>
    <p xml:lang="sv">Varje drag sparas. Spelet har en tränare, husregler och ett protokoll för partier med riktiga kort.</p>
  </description>
  <url type="homepage">$HOMEPAGE</url>
  <launchable type="desktop-id">$COMMAND.desktop</launchable>
  <provides>
    <binary>$COMMAND</binary>
    <mediatype>$MIME_TYPE</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$VERSION" date="$DATE"/>
  </releases>
</component>
