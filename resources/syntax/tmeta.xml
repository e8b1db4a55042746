<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="TMeta" section="Sources" version="1" kateversion="5.62" extensions="*.tmeta;*.bmx" license="MIT">
  <highlighting>
    <contexts>
      <context name="Host" attribute="Normal" lineEndContext="#stay">
        <RegExpr attribute="Directive" String="'@tmeta.*"/>
        <RegExpr attribute="Comment" String="'.*|\.\."/>
        <WordDetect attribute="Comment" String="Rem" insensitive="true" firstNonSpace="true" context="Rem"/>
        <RegExpr attribute="Directive" String="Field\s+grammar\s*:\s*TMap\s*\{" insensitive="true" context="Rules"/>
        <RegExpr attribute="Directive" String="(withRules|SetCaseSensitivity|SetGuardMode|Store|Discard|Mode|Error|Incl)\b" insensitive="true"/>
        <RangeDetect attribute="Literal" char="&quot;" char1="&quot;"/>
        <DetectIdentifier/>
      </context>
      <context name="Rem" attribute="Comment" lineEndContext="#stay">
        <RegExpr attribute="Comment" String="End\s*Rem\b" insensitive="true" firstNonSpace="true" context="#pop"/>
      </context>
      <context name="Rules" attribute="Normal" lineEndContext="#stay">
        <RegExpr attribute="Comment" String="'.*|\.\."/>
        <DetectIdentifier attribute="Rule"/>
        <DetectChar attribute="Operator" char="&quot;" context="Body"/>
        <DetectChar attribute="Directive" char="}" context="#pop"/>
      </context>
      <context name="Body" attribute="Normal" lineEndContext="#pop">
        <RegExpr attribute="Literal" String="%!?\w+"/>
        <RegExpr attribute="Filter" String=":[^&quot;]*"/>
        <AnyChar attribute="Operator" String="|*+?!"/>
        <DetectChar attribute="Operator" char="&quot;" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Directive" defStyleNum="dsDataType"/>
      <itemData name="Rule" defStyleNum="dsKeyword"/>
      <itemData name="Filter" defStyleNum="dsVariable"/>
      <itemData name="Operator" defStyleNum="dsKeyword"/>
      <itemData name="Literal" defStyleNum="dsPreprocessor"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="'"/>
    </comments>
  </general>
</language>
