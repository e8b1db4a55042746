start  = _ @value

value  = "{" _ members:member|.., "," _| "}" _ { return { type: "Object", members }; }
       / "[" _ items:value|.., "," _| "]" _    { return { type: "Array", items }; }
       / text:string                           { return { type: "String", text }; }
       / text:number                           { return { type: "Number", text }; }
       / "true" _                              { return { type: "True" }; }
       / "false" _                             { return { type: "False" }; }
       / "null" _                              { return { type: "Null" }; }

member = key:string ":" _ value:value          { return { type: "Member", key, value }; }

string "string" = @$('"' ([^"\\\x00-\x1F]+ / "\\" (["\\/bfnrt] / "u" [0-9A-Fa-f]|4|))* '"') _
number "number" = @$("-"? ("0" / [1-9] [0-9]*) ("." [0-9]+)? ([Ee] [+-]? [0-9]+)?) _
_ "blanks"      = [ \t\r\n]*
