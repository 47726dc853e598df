<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$MIME_TYPE">
    <comment>$DOCUMENT</comment>
    <comment xml:lang="fi">Lupaus-pelisarja</comment>
    <comment xml:lang="sv">Lupaus-parti</comment>
    <sub-class-of type="application/json"/>
    <icon name="$COMMAND"/>
    <glob pattern="*.$EXTENSION"/>
  </mime-type>
</mime-info>
