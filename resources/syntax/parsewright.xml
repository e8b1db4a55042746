<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Parsewright" section="Sources" version="1" kateversion="5.62" extensions="*.pwg" license="MIT">
  <highlighting>
    <contexts>
      <context name="Grammar" attribute="Normal" lineEndContext="#stay">
        <RegExpr attribute="Rule" String="^\s*(\w+|`(\\.|[^`\\])*`)(?=\s*(:|$))" column="0"/>
        <Detect2Chars attribute="Operator" context="Shape" char="-" char1="&gt;"/>
        <IncludeRules context="Common"/>
        <StringDetect attribute="Operator" context="Code4" String="{{{{"/>
        <StringDetect attribute="Operator" context="Code3" String="{{{"/>
        <StringDetect attribute="Operator" context="Code2" String="{{"/>
        <RegExpr attribute="Directive" String="@\w+|&lt;&lt;EOF&gt;&gt;"/>
        <RegExpr attribute="Operator" String="\|&gt;|[!^]"/>
        <RegExpr attribute="Pattern" String="/(\\.|\[(\\.|[^\]\\])*\]|[^/\\])+/[a-z]*"/>
        <RegExpr attribute="Label" String="\w+\s*="/>
        <RegExpr attribute="Token" String="[A-Z][A-Z0-9_]*\b"/>
        <DetectIdentifier/>
      </context>
      <context name="Shape" attribute="Normal" lineEndContext="#pop">
        <AnyChar context="#pop" String="|;" lookAhead="true"/>
        <IncludeRules context="Common"/>
        <RegExpr attribute="Node" String="\w+(?=\()"/>
        <DetectIdentifier attribute="Label"/>
      </context>
      <context name="Common" attribute="Normal" lineEndContext="#stay">
        <RegExpr attribute="Comment" String="//.*"/>
        <RegExpr attribute="Directive" String="%[\w-]+"/>
        <RegExpr attribute="Normal" String="`(\\.|[^`\\])*`"/>
        <Detect2Chars attribute="Comment" context="Comment" char="/" char1="*"/>
        <RegExpr attribute="Literal" String="'(\\.|[^'\\])*'|&quot;(\\.|[^&quot;\\])*&quot;"/>
      </context>
      <context name="Code2" attribute="Normal" lineEndContext="#stay">
        <StringDetect attribute="Operator" context="#pop" String="}}"/>
      </context>
      <context name="Code3" attribute="Normal" lineEndContext="#stay">
        <StringDetect attribute="Operator" context="#pop" String="}}}"/>
      </context>
      <context name="Code4" attribute="Normal" lineEndContext="#stay">
        <StringDetect attribute="Operator" context="#pop" String="}}}}"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#stay">
        <Detect2Chars attribute="Comment" context="#pop" char="*" char1="/"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Rule" defStyleNum="dsKeyword"/>
      <itemData name="Directive" defStyleNum="dsDataType"/>
      <itemData name="Token" defStyleNum="dsDecVal"/>
      <itemData name="Pattern" defStyleNum="dsPreprocessor"/>
      <itemData name="Literal" defStyleNum="dsPreprocessor"/>
      <itemData name="Label" defStyleNum="dsVariable"/>
      <itemData name="Node" defStyleNum="dsFunction"/>
      <itemData name="Operator" defStyleNum="dsKeyword"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="//"/>
    </comments>
  </general>
</language>
