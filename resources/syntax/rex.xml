<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language [
  <!ENTITY name "[\p{L}_][\p{L}\p{M}\p{N}_.-]*">
]>
<language name="REx" section="Sources" version="1" kateversion="5.62" extensions="*.ebnf" license="MIT">
  <highlighting>
    <contexts>
      <context name="Grammar" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr attribute="Directive" String="&lt;\?(TOKENS|ENCORE)\?&gt;|/\*\s*ws\s*:\s*(explicit|definition)\s*\*/"/>
        <RegExpr attribute="Comment" String="//.*"/>
        <Detect2Chars attribute="Comment" context="Comment" char="/" char1="*"/>
        <RegExpr attribute="Directive" context="Action" String="&lt;\?(&name;)?"/>
        <!-- A name alone in the first column has its ::= on the next line. -->
        <RegExpr attribute="Rule" String="&name;(?=\s*$)" column="0"/>
        <RegExpr attribute="Rule" String="(&name;|\.)\??(?=\s*::=)"/>
        <RegExpr attribute="Normal" String="&name;"/>
        <RegExpr attribute="Label" String="\^(&name;)?"/>
        <RegExpr attribute="Literal" String="'[^']*'|&quot;[^&quot;]*&quot;"/>
        <RegExpr attribute="Pattern" String="\[[^\]]*\]|#x[0-9A-Fa-f]+|[.$]"/>
        <RegExpr attribute="Operator" String="::=|&lt;&lt;|&gt;&gt;|\\\\|==|[|/?*+&amp;-]"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#stay">
        <Detect2Chars attribute="Comment" context="#pop" char="*" char1="/"/>
      </context>
      <context name="Action" attribute="Action" lineEndContext="#stay">
        <Detect2Chars attribute="Directive" context="#pop" char="?" char1="&gt;"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Rule" defStyleNum="dsKeyword"/>
      <itemData name="Directive" defStyleNum="dsDataType"/>
      <itemData name="Pattern" defStyleNum="dsDecVal"/>
      <itemData name="Literal" defStyleNum="dsPreprocessor"/>
      <itemData name="Label" defStyleNum="dsVariable"/>
      <itemData name="Action" defStyleNum="dsFunction"/>
      <itemData name="Operator" defStyleNum="dsKeyword"/>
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
