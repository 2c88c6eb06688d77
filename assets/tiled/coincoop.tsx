<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="coincoop" tilewidth="32" tileheight="32" tilecount="28" columns="10">
 <image source="coincoop.png" width="320" height="96"/>
 <tile id="0" type="chicken">
  <properties>
   <property name="angle" type="float" value="0"/>
   <property name="vx" type="float" value="0"/>
   <property name="vy" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="1" type="lift">
  <properties>
   <property name="by" value=""/>
   <property name="loop" type="bool" value="false"/>
   <property name="path" value=""/>
   <property name="speed" type="float" value="1.5"/>
   <property name="to" value=""/>
   <property name="wait" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="2" type="ball">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="bounce" type="float" value="1"/>
   <property name="harmless" type="bool" value="false"/>
   <property name="vx" type="float" value="2"/>
   <property name="vy" type="float" value="2"/>
  </properties>
 </tile>
 <tile id="3" type="fox">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="facing" value="right"/>
   <property name="hits" type="int" value="1"/>
   <property name="rage" type="float" value="1"/>
   <property name="speed" type="float" value="1.5"/>
   <property name="value" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="4" type="hawk">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="by" value=""/>
   <property name="hits" type="int" value="1"/>
   <property name="loop" type="bool" value="false"/>
   <property name="lurks" type="bool" value="false"/>
   <property name="path" value=""/>
   <property name="rage" type="float" value="1"/>
   <property name="range" type="float" value="220"/>
   <property name="speed" type="float" value="1.75"/>
   <property name="to" value=""/>
   <property name="value" type="int" value="0"/>
   <property name="wait" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="5" type="coin">
  <properties>
   <property name="value" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="6" type="heart"/>
 <tile id="7" type="magnet"/>
 <tile id="8" type="key">
  <properties>
   <property name="color" value="gold"/>
  </properties>
 </tile>
 <tile id="9" type="door">
  <properties>
   <property name="color" value="gold"/>
  </properties>
 </tile>
 <tile id="10" type="checkpoint">
  <properties>
   <property name="turn" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="11" type="exit"/>
 <tile id="12" type="teleporter">
  <properties>
   <property name="link" value="a"/>
  </properties>
 </tile>
 <tile id="13" type="spikes">
  <properties>
   <property name="facing" value="up"/>
  </properties>
 </tile>
 <tile id="14" type="puddle">
  <properties>
   <property name="slow" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="15" type="spring">
  <properties>
   <property name="facing" value="up"/>
   <property name="power" type="float" value="12"/>
  </properties>
 </tile>
 <tile id="16" type="bumper">
  <properties>
   <property name="bounce" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="17" type="trampoline"/>
 <tile id="18" type="ledge"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="saw">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="by" value=""/>
   <property name="loop" type="bool" value="false"/>
   <property name="path" value=""/>
   <property name="speed" type="float" value="2"/>
   <property name="to" value=""/>
   <property name="wait" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="21" type="switch">
  <properties>
   <property name="color" value="gold"/>
   <property name="time" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="22" type="gate">
  <properties>
   <property name="color" value="gold"/>
   <property name="open" type="bool" value="false"/>
   <property name="score" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="23" type="crumble">
  <properties>
   <property name="back" type="int" value="120"/>
   <property name="delay" type="int" value="30"/>
  </properties>
 </tile>
 <tile id="24" type="bale"/>
 <tile id="25" type="wind">
  <properties>
   <property name="facing" value="right"/>
   <property name="power" type="float" value="2"/>
  </properties>
 </tile>
 <tile id="26" type="sign">
  <properties>
   <property name="text" value=""/>
  </properties>
 </tile>
 <tile id="27" type="chick"/>
</tileset>
