<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.coincoop.CoinCoop</id>
  <name>Coin-Coop</name>
  <summary>Bring a chicken home with all the coins</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Walk, jump and fly a chicken through 48 levels of springs, spikes, foxes and hawks, then race the ghost of your
      best run for a gold medal. It plays with a keyboard or a gamepad.
    </p>
    <p>
      Levels are small text files. Draw your own in the built-in editor or in Tiled, and the game proves that they can be
      won. One key shows every hitbox, stops time and explains each collision.
    </p>
  </description>
  <launchable type="desktop-id">games.coincoop.CoinCoop.desktop</launchable>
  <provides>
    <binary>coincoop</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2027-01-04"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
