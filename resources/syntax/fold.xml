<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="FOLD" section="Sources" version="1" kateversion="5.62" extensions="*.fold" license="MIT">
  <highlighting>
    <list name="keywords">
      <item>pass</item><item>up</item><item>down</item><item>both</item><item>repeat</item><item>end</item>
      <item>type</item><item>keys</item><item>fn</item><item>var</item><item>let</item><item>if</item>
      <item>then</item><item>else</item><item>match</item><item>for</item><item>in</item><item>delete</item>
      <item>self</item>
    </list>
    <list name="constants"><item>true</item><item>false</item><item>null</item></list>
    <contexts>
      <context name="Rules" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr attribute="Comment" String="//.*"/>
        <Detect2Chars attribute="Comment" context="Comment" char="/" char1="*"/>
        <RegExpr attribute="Text" String="&quot;(\\.|[^&quot;\\])*&quot;"/>
        <RegExpr attribute="Token" String="'(\\.|[^'\\])*'|%[\p{L}_][\w]*"/>
        <RegExpr attribute="Constructor" String="`[^`]*`|[A-Z][\p{L}\p{N}_]*"/>
        <keyword attribute="Keyword" String="keywords"/>
        <keyword attribute="Number" String="constants"/>
        <RegExpr attribute="Function" String="[\p{L}_][\p{L}\p{N}_]*(?=\()"/>
        <RegExpr attribute="Normal" String="[\p{L}_][\p{L}\p{N}_]*"/>
        <RegExpr attribute="Number" String="\d\w*(\.\d\w*)?"/>
        <Detect2Chars attribute="Keyword" char="-" char1="&gt;"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#stay">
        <Detect2Chars attribute="Comment" context="#pop" char="*" char1="/"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Constructor" defStyleNum="dsDataType"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Token" defStyleNum="dsPreprocessor"/>
      <itemData name="Text" defStyleNum="dsString"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="//"/>
      <comment name="multiLine" start="/*" end="*/"/>
    </comments>
  </general>
</language>
