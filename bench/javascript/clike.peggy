// The language of languages/clike.pwg. Alternatives are factored, so that no expression is read twice.
{{
const KEYWORDS = new Set(("break case char const continue default do double else float for if int long return " +
  "sizeof static struct switch unsigned void while").split(" "));
const node = (type, ...children) => ({ type, children });
const chain = (head, tail) => tail.reduce((left, [operator, right]) => node("Binary", operator, left, right), head);
}}

unit        = _ items:item*                                             { return node("Unit", items); }
item        = t:type d:declarator "(" _ p:parameter|.., "," _| ")" _ b:block { return node("Function", t, d, p, b); }
            / "struct" end n:name "{" _ fields:declaration* "}" _ ";" _ { return node("Struct", n, fields); }
            / declaration
parameter   = t:type d:declarator                                       { return node("Parameter", t, d); }
declaration = t:type v:variable|1.., "," _| ";" _                       { return node("Declaration", t, v); }
variable    = d:declarator e:("=" _ @expr)?                             { return node("Variable", d, e); }
declarator  = n:name size:("[" _ @expr "]" _)?                          { return size ? node("Array", n, size) : n; }
            / "*" _ d:declarator                                        { return node("Pointer", d); }
type        = word:("const" / "static" / "unsigned") end t:type         { return node(word, t); }
            / "struct" end n:name                                       { return node("StructType", n); }
            / @("void" / "char" / "int" / "long" / "float" / "double") end

block       = "{" _ body:statement* "}" _                               { return node("Block", body); }
statement   = block
            / "if" end c:condition a:statement b:("else" end @statement)? { return node("If", c, a, b); }
            / "while" end c:condition s:statement                       { return node("While", c, s); }
            / "do" end s:statement "while" end c:condition ";" _        { return node("Do", s, c); }
            / "for" end "(" _ i:(declaration / @expr? ";" _) c:expr? ";" _ n:expr? ")" _ s:statement
                                                                        { return node("For", i, c, n, s); }
            / "switch" end e:condition b:block                          { return node("Switch", e, b); }
            / "case" end e:expr ":" _                                   { return node("Case", e); }
            / "default" end ":" _                                       { return node("Default"); }
            / "return" end e:expr? ";" _                                { return node("Return", e); }
            / word:("break" / "continue") end ";" _                     { return node(word); }
            / declaration
            / @expr ";" _
condition   = "(" _ @expr ")" _

expr        = l:choice r:(@$([-+*/&|]? "=") _ @expr)?                   { return r ? node("Assign", r[0], l, r[1]) : l; }
choice      = c:either r:("?" _ @expr ":" _ @choice)?                   { return r ? node("Choice", c, ...r) : c; }
either      = h:both t:(@"||" _ @both)*                                 { return chain(h, t); }
both        = h:bitOr t:(@"&&" _ @bitOr)*                               { return chain(h, t); }
bitOr       = h:bitXor t:(@"|" ![|=] _ @bitXor)*                        { return chain(h, t); }
bitXor      = h:bitAnd t:(@"^" _ @bitAnd)*                              { return chain(h, t); }
bitAnd      = h:equality t:(@"&" ![&=] _ @equality)*                    { return chain(h, t); }
equality    = h:order t:(@("==" / "!=") _ @order)*                      { return chain(h, t); }
order       = h:shift t:(@$([<>] "="?) _ @shift)*                       { return chain(h, t); }
shift       = h:sum t:(@("<<" / ">>") _ @sum)*                          { return chain(h, t); }
sum         = h:product t:(@[-+] _ @product)*                           { return chain(h, t); }
product     = h:prefixed t:(@[*/%] _ @prefixed)*                        { return chain(h, t); }
prefixed    = o:("++" / "--" / [-!~*&]) _ e:prefixed                    { return node("Prefix", o, e); }
            / h:atom t:suffix*                 { return t.reduce((e, [type, part]) => node(type, e, part), h); }
suffix      = "(" _ a:expr|.., "," _| ")" _                             { return ["Call", a]; }
            / "[" _ i:expr "]" _                                        { return ["Index", i]; }
            / o:("." / "->") _ n:name                                   { return [o, n]; }
            / o:("++" / "--") _                                         { return ["Postfix", o]; }
atom        = name
            / literal
            / condition
            / "sizeof" end "(" _ t:type ")" _                           { return node("Size", t); }

name "name"       = @word:$([A-Za-z_] [A-Za-z0-9_]*) !{ return KEYWORDS.has(word); } _
literal "literal" = @$("0" [xX] [0-9A-Fa-f]+ [uUlL]*
                      / [0-9]+ ("." [0-9]+ ([eE] [-+]? [0-9]+)? [fF]? / [uUlL]*)
                      / '"' ([^"\\\n]+ / "\\" .)* '"'
                      / "'" ([^'\\\n] / "\\" .)+ "'") _
end               = ![A-Za-z0-9_] _
_ "blanks"        = ([ \t\r\n]+ / "//" [^\n]* / "/*" ([^*]+ / "*" !"/")* "*/")*
