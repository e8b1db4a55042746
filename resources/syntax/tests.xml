<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Parsewright Tests" section="Sources" version="1" kateversion="5.62" extensions="*.pwtest" license="MIT">
  <highlighting>
    <contexts>
      <context name="Settings" attribute="Normal" lineEndContext="#stay">
        <IncludeRules context="Headings"/>
        <RegExpr attribute="Keyword" String="\s*(grammar|lexer|rules|start|algorithm|lookahead|backtrack)\s*:" column="0"/>
      </context>
      <context name="Headings" attribute="Normal" lineEndContext="#stay">
        <RegExpr attribute="Comment" String="#.*" column="0"/>
        <RegExpr attribute="Test" String="===.*" column="0" context="#pop!Input"/>
      </context>
      <context name="Input" attribute="Normal" lineEndContext="#stay">
        <IncludeRules context="Headings"/>
        <IncludeRules context="Expectation"/>
        <StringDetect attribute="Keyword" String="start:" column="0"/>
        <DetectChar attribute="Margin" char="|" column="0" context="Line"/>
        <DetectChar attribute="String" char="&quot;" column="0" context="String"/>
      </context>
      <context name="Expectation" attribute="Normal" lineEndContext="#stay">
        <RegExpr attribute="Keyword" String="---+\s*(accepted|tokens|tree|concrete|after|value|text|error|call)?" column="0" context="#pop!Output"/>
      </context>
      <context name="Output" attribute="Normal" lineEndContext="#stay">
        <IncludeRules context="Headings"/>
        <IncludeRules context="Expectation"/>
        <DetectChar attribute="Margin" char="|" firstNonSpace="true" context="Line"/>
        <RegExpr attribute="String" String="'([^'\\]|\\.)+'"/>
        <DetectChar attribute="String" char="&quot;" context="String"/>
        <RegExpr attribute="Node" String="\w+(?=\()"/>
        <RegExpr attribute="Number" String="\d+(:\d+|\.\d+)?\b"/>
        <DetectIdentifier/>
      </context>
      <context name="Line" attribute="Input" lineEndContext="#pop"/>
      <context name="String" attribute="String" lineEndContext="#pop">
        <RegExpr attribute="Escape" String="\\(x\w\w|u\w{4}|.)"/>
        <DetectChar attribute="String" char="&quot;" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Test" defStyleNum="dsKeyword"/>
      <itemData name="Keyword" defStyleNum="dsDataType"/>
      <itemData name="Margin" defStyleNum="dsComment"/>
      <itemData name="Input" defStyleNum="dsNormal"/>
      <itemData name="Node" defStyleNum="dsFunction"/>
      <itemData name="String" defStyleNum="dsPreprocessor"/>
      <itemData name="Escape" defStyleNum="dsSpecialChar"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="#"/>
    </comments>
  </general>
</language>
