/* Recognises the language of sql.pwg, and builds nothing. */
%define api.pure full
%param {Cursor* cursor}

%token NAME NUMBER STRING PARAMETER COMPARISON
%token SELECT DISTINCT FROM WHERE GROUP BY HAVING ORDER ASC DESC LIMIT OFFSET UNION ALL AS
%token JOIN INNER LEFT OUTER ON INSERT INTO VALUES UPDATE SET DELETE CREATE TABLE INDEX DROP
%token PRIMARY KEY UNIQUE DEFAULT REFERENCES NIL TRUE FALSE IS IN LIKE BETWEEN EXISTS CASE WHEN THEN ELSE END

%left OR
%left AND
%precedence NOT
%left '+' '-' CONCATENATE
%left '*' '/' '%'

%%

script      : %empty | script statement ';' ;
statement   : query
            | INSERT INTO target VALUES rows
            | INSERT INTO target query
            | UPDATE NAME SET settings where
            | DELETE FROM NAME where
            | CREATE TABLE NAME '(' columns ')'
            | CREATE INDEX NAME ON NAME '(' names ')'
            | CREATE UNIQUE INDEX NAME ON NAME '(' names ')'
            | DROP TABLE NAME
            ;
target      : NAME | NAME '(' names ')' ;
names       : NAME | names ',' NAME ;
rows        : '(' exprs ')' | rows ',' '(' exprs ')' ;
settings    : NAME '=' expr | settings ',' NAME '=' expr ;
columns     : column | columns ',' column ;
column      : NAME NAME | NAME NAME '(' sizes ')' | column constraint ;
sizes       : NUMBER | sizes ',' NUMBER ;
constraint  : PRIMARY KEY | NOT NIL | UNIQUE | DEFAULT literal | REFERENCES NAME '(' names ')' ;

query       : selects order limit ;
selects     : select | selects UNION select | selects UNION ALL select ;
select      : SELECT distinct results from where group ;
distinct    : %empty | DISTINCT ;
results     : result | results ',' result ;
result      : '*' | expr | expr alias ;
alias       : NAME | AS NAME ;
from        : %empty | FROM sources ;
sources     : joined | sources ',' joined ;
joined      : source | joined join source ON expr ;
join        : JOIN | INNER JOIN | LEFT JOIN | LEFT OUTER JOIN ;
source      : NAME | NAME alias | '(' query ')' alias ;
where       : %empty | WHERE expr ;
group       : %empty | GROUP BY exprs | GROUP BY exprs HAVING expr ;
order       : %empty | ORDER BY orderings ;
orderings   : ordering | orderings ',' ordering ;
ordering    : expr | expr ASC | expr DESC ;
limit       : %empty | LIMIT NUMBER | LIMIT NUMBER OFFSET NUMBER ;

exprs       : expr | exprs ',' expr ;
expr        : expr OR expr | expr AND expr | NOT expr
            | value '=' value | value COMPARISON value
            | value IS not NIL
            | value not LIKE value
            | value not BETWEEN value AND value
            | value not IN '(' exprs ')'
            | value not IN '(' query ')'
            | EXISTS '(' query ')'
            | value
            ;
not         : %empty | NOT ;
value       : value '+' value | value '-' value | value CONCATENATE value
            | value '*' value | value '/' value | value '%' value
            | '-' value %prec '*'
            | NAME '(' distinct ')' | NAME '(' distinct exprs ')' | NAME '(' '*' ')'
            | NAME '.' NAME
            | CASE whens END | CASE whens ELSE expr END
            | '(' expr ')' | '(' query ')'
            | NAME | PARAMETER | literal
            ;
whens       : WHEN expr THEN expr | whens WHEN expr THEN expr ;
literal     : NUMBER | STRING | NIL | TRUE | FALSE ;
