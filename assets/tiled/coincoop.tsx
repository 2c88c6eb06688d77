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
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="by" value=""/>
   <property name="emit" value=""/>
   <property name="loop" type="bool" value="false"/>
   <property name="path" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="speed" type="float" value="1.5"/>
   <property name="to" value=""/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="wait" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="2" type="ball">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="bounce" type="float" value="1"/>
   <property name="breaks" type="bool" value="false"/>
   <property name="drag" type="float" value="1"/>
   <property name="emit" value=""/>
   <property name="gravity" type="float" value="0"/>
   <property name="harmless" type="bool" value="false"/>
   <property name="look" value="usual"/>
   <property name="max_speed" type="float" value="0"/>
   <property name="phase" type="int" value="0"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="vx" type="float" value="2"/>
   <property name="vy" type="float" value="2"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="3" type="fox">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="armoured" type="bool" value="false"/>
   <property name="attacks" value=""/>
   <property name="back" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="facing" value="right"/>
   <property name="hits" type="int" value="1"/>
   <property name="phase" type="int" value="0"/>
   <property name="rage" type="float" value="1"/>
   <property name="range" type="float" value="220"/>
   <property name="sets" value=""/>
   <property name="sleeps" type="bool" value="false"/>
   <property name="speed" type="float" value="1.5"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="value" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="4" type="hawk">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="armoured" type="bool" value="false"/>
   <property name="attacks" value=""/>
   <property name="blink" value=""/>
   <property name="by" value=""/>
   <property name="emit" value=""/>
   <property name="hits" type="int" value="1"/>
   <property name="loop" type="bool" value="false"/>
   <property name="lurks" type="bool" value="false"/>
   <property name="path" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="rage" type="float" value="1"/>
   <property name="range" type="float" value="220"/>
   <property name="sets" value=""/>
   <property name="speed" type="float" value="1.75"/>
   <property name="to" value=""/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="value" type="int" value="0"/>
   <property name="wait" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="5" type="coin">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="bounce" type="float" value="0.5"/>
   <property name="drag" type="float" value="1"/>
   <property name="emit" value=""/>
   <property name="gravity" value=""/>
   <property name="loose" value=""/>
   <property name="max_speed" type="float" value="0"/>
   <property name="phase" type="int" value="0"/>
   <property name="scares" type="int" value="0"/>
   <property name="sets" value=""/>
   <property name="trail" type="int" value="0"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="value" type="int" value="1"/>
   <property name="vx" value=""/>
   <property name="vy" value=""/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="6" type="heart">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="sets" value=""/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="7" type="magnet">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="sets" value=""/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="8" type="key">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="color" value="gold"/>
   <property name="emit" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="sets" value=""/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="9" type="door">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="color" value="gold"/>
   <property name="emit" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="10" type="checkpoint">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="turn" type="float" value="0"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="11" type="exit">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="12" type="teleporter">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="link" value="a"/>
   <property name="phase" type="int" value="0"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="13" type="spikes">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="facing" value="up"/>
   <property name="phase" type="int" value="0"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="14" type="puddle">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="slow" type="float" value="0.5"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="15" type="spring">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="facing" value="up"/>
   <property name="phase" type="int" value="0"/>
   <property name="power" type="float" value="12"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="16" type="bumper">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="bounce" type="float" value="1"/>
   <property name="emit" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="value" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="17" type="trampoline">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="18" type="ledge">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="20" type="saw">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="by" value=""/>
   <property name="emit" value=""/>
   <property name="loop" type="bool" value="false"/>
   <property name="path" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="speed" type="float" value="2"/>
   <property name="to" value=""/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="wait" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="21" type="switch">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="color" value="gold"/>
   <property name="emit" value=""/>
   <property name="hold" type="bool" value="false"/>
   <property name="phase" type="int" value="0"/>
   <property name="time" type="int" value="0"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="22" type="gate">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="color" value="gold"/>
   <property name="emit" value=""/>
   <property name="open" type="bool" value="false"/>
   <property name="phase" type="int" value="0"/>
   <property name="score" type="int" value="0"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="23" type="crumble">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="back" type="int" value="120"/>
   <property name="blink" value=""/>
   <property name="delay" type="int" value="30"/>
   <property name="emit" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="24" type="bale">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="look" value="usual"/>
   <property name="phase" type="int" value="0"/>
   <property name="sets" value=""/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="25" type="wind">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="facing" value="right"/>
   <property name="phase" type="int" value="0"/>
   <property name="power" type="float" value="2"/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="26" type="sign">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="text" value=""/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
 <tile id="27" type="chick">
  <properties>
   <property name="after" type="int" value="0"/>
   <property name="blink" value=""/>
   <property name="emit" value=""/>
   <property name="phase" type="int" value="0"/>
   <property name="sets" value=""/>
   <property name="unless" value=""/>
   <property name="until" type="int" value="0"/>
   <property name="while" value=""/>
  </properties>
 </tile>
</tileset>
