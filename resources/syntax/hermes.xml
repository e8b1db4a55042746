<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Hermes" section="Sources" version="1" kateversion="5.62" extensions="*.gr;*.zgr;*.hgr" license="MIT">
  <highlighting>
    <list name="words">
      <item>grammar</item>
      <item>lexer</item>
      <item>parser</item>
      <item>expression</item>
      <item>partials</item>
      <item>mode</item>
      <item>enum</item>
      <item>code</item>
      <item>null</item>
    </list>
    <contexts>
      <context name="Grammar" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr attribute="Comment" String="#.*"/>
        <RegExpr attribute="Pattern" String="r'(\\.|[^\\'])*'|&quot;(\\.|[^\\&quot;])*&quot;"/>
        <RegExpr attribute="Directive" context="OldCode" String="(?&lt;!mode)&lt;code&gt;"/>
        <RegExpr attribute="Directive" context="NewCode" String="&lt;&lt;\s*(\w+)"/>
        <RegExpr attribute="Directive" String="\(\s*[*-]\s*:\s*(left|right|unary)\s*\)|@\w+|%pop\b"/>
        <RegExpr attribute="Label" String="\$(\d+\b|\$)"/>
        <RegExpr attribute="Rule" String="\$\w+(?=\s*=)"/>
        <RegExpr attribute="Normal" String="\$\w+"/>
        <RegExpr attribute="Terminal" String=":\w+"/>
        <RegExpr attribute="Label" String="\w+(?=\s*=)"/>
        <RegExpr attribute="Directive" String="(optional|(m|ms|t|ot)?list)(?=\s*\()"/>
        <keyword attribute="Directive" String="words"/>
        <RegExpr attribute="Action" String="\w+(?=\s*\()"/>
        <DetectIdentifier/>
        <RegExpr attribute="Operator" String="-&gt;|&lt;=&gt;|[=|]"/>
      </context>
      <context name="OldCode" attribute="Action" lineEndContext="#stay">
        <StringDetect attribute="Directive" context="#pop" String="&lt;/code&gt;"/>
      </context>
      <context name="NewCode" attribute="Action" lineEndContext="#stay">
        <StringDetect attribute="Directive" context="#pop" String="%1" dynamic="true"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Rule" defStyleNum="dsKeyword"/>
      <itemData name="Directive" defStyleNum="dsDataType"/>
      <itemData name="Pattern" defStyleNum="dsDecVal"/>
      <itemData name="Terminal" defStyleNum="dsPreprocessor"/>
      <itemData name="Label" defStyleNum="dsVariable"/>
      <itemData name="Action" defStyleNum="dsFunction"/>
      <itemData name="Operator" defStyleNum="dsKeyword"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="#"/>
    </comments>
  </general>
</language>
