<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Textbook Grammar" section="Sources" version="1" kateversion="5.62" extensions="*.bnf;*.cfg" license="MIT">
  <highlighting>
    <contexts>
      <context name="Grammar" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr attribute="Comment" String="//.*"/>
        <Detect2Chars attribute="Comment" context="Comment" char="/" char1="*"/>
        <RegExpr attribute="Comment" String="#(?!-&gt;|→|::=).*" firstNonSpace="true"/>
        <RegExpr attribute="Rule" String="\S+?(?=\s*(-&gt;|→|::=))" firstNonSpace="true"/>
        <RegExpr attribute="Operator" String="-&gt;|→|::=|\|"/>
        <RegExpr attribute="Empty" String="ε(?!\S)"/>
        <RegExpr attribute="Literal" String="'[^']+'|&quot;[^&quot;]+&quot;"/>
        <RegExpr attribute="Normal" String="[^\s|]+"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#stay">
        <Detect2Chars attribute="Comment" context="#pop" char="*" char1="/"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Rule" defStyleNum="dsKeyword"/>
      <itemData name="Operator" defStyleNum="dsDataType"/>
      <itemData name="Empty" defStyleNum="dsDecVal"/>
      <itemData name="Literal" defStyleNum="dsPreprocessor"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="//"/>
    </comments>
  </general>
</language>
