<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{id}</id>
  <name>Court Piece</name>
  <summary>The card game, with your own house rules</summary>
  <developer_name>{publisher}</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Court Piece, also called Rung or Hokm, is the partnership trick-taking game of South Asia
      and Iran. Play whole matches against bots, under the rules that your family plays by.
    </p>
  </description>
  <launchable type="desktop-id">courtpiece.desktop</launchable>
  <provides>
    <binary>courtpiece</binary>
    <binary>courtpiece-engine</binary>
    <mediatype>application/x-courtpiece</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
