<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Lean" section="Sources" version="1" kateversion="5.62" extensions="*.lean" license="MIT">
  <highlighting>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <RegExpr attribute="Comment" String="--.*"/>
        <StringDetect attribute="Comment" String="/-" context="Block"/>
        <DetectChar attribute="Text" char="&quot;" context="Quoted"/>
        <RegExpr attribute="Text" String="'(\\.\w*|[^'\\])'"/>
        <RegExpr attribute="Directive" String="#\w+|@\[[^\]]*\]"/>
        <RegExpr attribute="Keyword" String="(abbrev|class|def|inductive|instance|structure|theorem)\s+" context="Declared"/>
        <RegExpr attribute="Keyword" String="(deriving|end|example|extends|import|meta|module|mutual|namespace|open|private|protected|public|section|set_option|variable|where)(?![\w'.?!])"/>
        <RegExpr attribute="Control" String="(bif|break|by|catch|do|else|for|from|fun|have|if|in|let|match|matches|mut|return|show|then|try|unless|with)(?![\w'.?!])|[∀∃]"/>
        <RegExpr attribute="Type" String="(Prop|Sort|Type)(?![\w'.])"/>
        <RegExpr attribute="Number" String="0x[0-9A-Fa-f]+|\d+"/>
        <RegExpr attribute="Normal" String="«[^»]*»|\.?\w[\w'.?!]*"/>
      </context>
      <context name="Declared" attribute="Name" lineEndContext="#pop" fallthroughContext="#pop">
        <RegExpr attribute="Name" String="[\w'.?!]+" context="#pop"/>
      </context>
      <context name="Quoted" attribute="Text" lineEndContext="#stay">
        <RegExpr attribute="Text" String="[^&quot;\\]+|\\."/>
        <DetectChar attribute="Text" char="&quot;" context="#pop"/>
      </context>
      <context name="Block" attribute="Comment" lineEndContext="#stay">
        <StringDetect attribute="Comment" String="/-" context="Block"/>
        <StringDetect attribute="Comment" String="-/" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Control" defStyleNum="dsControlFlow"/>
      <itemData name="Name" defStyleNum="dsFunction"/>
      <itemData name="Type" defStyleNum="dsDataType"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="Text" defStyleNum="dsString"/>
      <itemData name="Directive" defStyleNum="dsPreprocessor"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
</language>
