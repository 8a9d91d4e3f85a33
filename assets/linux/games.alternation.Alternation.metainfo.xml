<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.alternation.Alternation</id>
  <name>Alternation</name>
  <summary>Two-pack solitaire with a coach and a solver</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Alternation developers</developer_name>
  <description>
    <p>
      Alternation, Breakwater and Interchange are three solitaires for two packs of cards. They
      differ in their build rule: alternating colour, any suit or the same suit.
    </p>
    <ul>
      <li>Winnable deals at four levels, and a daily deal</li>
      <li>A coach that gives hints without peeking, and a review that shows what you could have done</li>
      <li>Eight card themes, ten backgrounds, and your own</li>
      <li>Statistics and saved games that survive a crash</li>
      <li>Play by pointer, by keyboard or with a screen reader</li>
    </ul>
  </description>
  <launchable type="desktop-id">alternation.desktop</launchable>
  <provides>
    <binary>alternation</binary>
    <binary>alternation-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
