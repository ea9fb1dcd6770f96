// The SQL that users write. Chains are loops rather than recursion, so that only real nesting uses the stack.
// A few tokens decide every choice: a longer look ahead would run before the limit on nesting does.
grammar Grammar;

options { caseInsensitive = true; }

wholeExpression : expression EOF ;
wholeQuery      : query ';'? EOF ;

query       : with? term tail ;
// Inside an expression a query cannot open with a bracket, so one token tells the two apart.
subquery    : with? select tail ;
tail        : combination* orderBy? (LIMIT limit=NUMBER (OFFSET offset=NUMBER)?)? ;
with        : WITH definition (',' definition)* ;
definition  : name AS '(' query ')' ;
term        : select | '(' query ')' ;
combination : (UNION (ALL | DISTINCT)? | INTERSECT DISTINCT? | EXCEPT DISTINCT?) term ;
select      : SELECT (DISTINCT | ALL)? output (',' output)* (FROM from)? (WHERE where=expression)?
              (GROUP BY (everyKey=ALL | groupBy=expressions))? (HAVING having=expression)? ;
output      : (name '.')? star='*' | expression alias? ;
alias       : AS name | word ;
from        : table join* ;
join        : ',' table
            | (INNER | CROSS | (LEFT | RIGHT | FULL) OUTER? | LEFT? (SEMI | ANTI))? JOIN table
              (ON expression | USING '(' name (',' name)* ')')? ;
table       : (name | '(' query ')') alias? ;
orderBy     : ORDER BY order (',' order)* ;
order       : expression (ASC | DESC)? (NULLS (FIRST | LAST))? ;

expressions : expression (',' expression)* ;
expression  : conjunction (OR conjunction)* ;
conjunction : negation (AND negation)* ;
negation    : nots+=(NOT | '!')* sum test* ;
test        : operator=('=' | '==' | '!=' | '<>' | '<=>' | '<' | '<=' | '>' | '>=') sum
            | IS NOT? (NULL | TRUE | FALSE | DISTINCT FROM sum)
            | NOT? ( BETWEEN sum AND sum
                   | IN ('(' (subquery | expressions) ')' | atom)
                   | match=(LIKE | ILIKE) ALL '(' expressions ')'
                   | match=(LIKE | ILIKE | RLIKE | REGEXP) sum (ESCAPE STRING)? ) ;
sum         : product (operators+=('+' | '-' | '||') product)* ;
product     : factor (operators+=('*' | '/' | '%' | DIV) factor)* ;
factor      : signs+=('+' | '-')* primary ('::' type)* ;
primary     : '(' (subquery | expressions) ')' | atom ;

atom
    : literal                                                                   # constant
    | ':' name                                                                  # variable
    | EXISTS '(' query ')'                                                      # exists
    | CASE subject=expression? when+ (ELSE otherwise=expression)? END           # choice
    | (CAST | TRY_CAST) '(' expression AS type ')'                              # cast
    | INTERVAL minus='-'? amount=(NUMBER | STRING) IDENTIFIER?                  # interval
    | IDENTIFIER STRING                                                         # typedLiteral
    | function '(' (star='*' | DISTINCT? expressions (FROM source=expression (FOR length=expression)?)?)? ')'
      (FILTER '(' WHERE filter=expression ')')? window?                         # call
    | part step*                                                                # path
    ;

literal  : NUMBER | STRING | NULL | TRUE | FALSE ;
when     : WHEN expression THEN expression ;
type     : IDENTIFIER ('(' NUMBER (',' NUMBER)? ')')? ;
window   : OVER '(' (PARTITION BY expressions)? orderBy? ((ROWS | RANGE) (BETWEEN bound AND bound | bound))? ')' ;
bound    : CURRENT ROW | (UNBOUNDED | NUMBER) (PRECEDING | FOLLOWING) ;
step     : '.' part | '[' minus='-'? literal ']' ;
part     : dollar='$'? name ;
function : IDENTIFIER | LEFT | RIGHT | FIRST | LAST | LIKE | ILIKE | RLIKE | REGEXP | DIV ;

// A word may be an alias without AS. A name may also be a keyword that never opens an expression.
word : IDENTIFIER | BACKTICKED | QUOTED | ASC | CURRENT | DESC | ESCAPE | FILTER | FIRST | FOLLOWING | LAST | NULLS | OVER
     | PARTITION | PRECEDING | RANGE | ROW | ROWS | UNBOUNDED | FOR ;
name : word | CROSS | DIV | END | FULL | GROUP | INNER | INTERVAL | LEFT | LIMIT | OFFSET | ORDER | OUTER | RIGHT
     | SEMI | ANTI | OTHER_JOIN ;

ALL : 'ALL' ;
AND : 'AND' ;
ANTI : 'ANTI' ;
AS : 'AS' ;
ASC : 'ASC' ;
BETWEEN : 'BETWEEN' ;
BY : 'BY' ;
CASE : 'CASE' ;
CAST : 'CAST' ;
CROSS : 'CROSS' ;
CURRENT : 'CURRENT' ;
DESC : 'DESC' ;
DISTINCT : 'DISTINCT' ;
DIV : 'DIV' ;
ELSE : 'ELSE' ;
END : 'END' ;
ESCAPE : 'ESCAPE' ;
EXCEPT : 'EXCEPT' ;
EXISTS : 'EXISTS' ;
FALSE : 'FALSE' ;
FILTER : 'FILTER' ;
FIRST : 'FIRST' ;
FOLLOWING : 'FOLLOWING' ;
FOR : 'FOR' ;
FROM : 'FROM' ;
FULL : 'FULL' ;
GROUP : 'GROUP' ;
HAVING : 'HAVING' ;
ILIKE : 'ILIKE' ;
IN : 'IN' ;
INNER : 'INNER' ;
INTERSECT : 'INTERSECT' ;
INTERVAL : 'INTERVAL' ;
IS : 'IS' ;
JOIN : 'JOIN' ;
LAST : 'LAST' ;
LEFT : 'LEFT' ;
LIKE : 'LIKE' ;
LIMIT : 'LIMIT' ;
NOT : 'NOT' ;
NULL : 'NULL' ;
NULLS : 'NULLS' ;
OFFSET : 'OFFSET' ;
ON : 'ON' ;
OR : 'OR' ;
ORDER : 'ORDER' ;
OUTER : 'OUTER' ;
OVER : 'OVER' ;
PARTITION : 'PARTITION' ;
PRECEDING : 'PRECEDING' ;
RANGE : 'RANGE' ;
REGEXP : 'REGEXP' ;
RIGHT : 'RIGHT' ;
RLIKE : 'RLIKE' ;
ROW : 'ROW' ;
ROWS : 'ROWS' ;
SELECT : 'SELECT' ;
SEMI : 'SEMI' ;
THEN : 'THEN' ;
TRUE : 'TRUE' ;
TRY_CAST : 'TRY_CAST' ;
UNBOUNDED : 'UNBOUNDED' ;
UNION : 'UNION' ;
USING : 'USING' ;
WHEN : 'WHEN' ;
WHERE : 'WHERE' ;
WITH : 'WITH' ;
// Read as an alias, one of these would turn its join into an inner one.
OTHER_JOIN : 'NATURAL' | 'ASOF' ;

NUMBER     : ([0-9]+ ('.' [0-9]*)? | '.' [0-9]+) ('E' [+-]? [0-9]+)? ('L' | 'D' | 'BD')? ;
STRING     : '\'' (~'\'' | '\'\'')* '\'' ;
BACKTICKED : '`' (~'`' | '``')+ '`' ;
QUOTED     : '"' (~'"' | '""')+ '"' ;
IDENTIFIER : LETTER (LETTER | [0-9])* ;
// 0x1F or 1st, which would otherwise be a number and an alias.
MALFORMED  : [0-9]+ LETTER (LETTER | [0-9])* ;
SPACE      : ([ \t\r\n\f\u00A0]+ | '--' ~[\r\n]* | '/*' .*? '*/') -> skip ;
// Ends at the first fault, so that a text of many unclosed comments is not searched again for each.
UNCLOSED   : '/*' (~'*' | '*'+ ~[*/])* '*'* EOF ;
OTHER      : . ;

fragment LETTER options { caseInsensitive = false; } : [A-Za-z_\u00AA-\u1FFF\u2070-\u{10FFFF}] ;
