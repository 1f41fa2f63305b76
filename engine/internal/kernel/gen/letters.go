package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
)

// letters holds a formula for each of Hensel's letters, which is true where a
// cell's neighbours lie that way. They came out of a randomised search for the
// fewest gates, in which a gate that lines share counts once.
// TestEveryCorrection proves them.
var letters = []struct{ name, formula string }{
	{"1c", "((nw|ne)^(sw|se)) &^ n &^ s &^ (nw&ne) &^ (w|e) &^ (sw&se)"},
	{"1e", "(s^(n^(w|e))) &^ (nw|ne) &^ (w&e) &^ (sw|se) &^ (n&(w|e))"},
	{"2a", "(n^(s^(w^e))) & ((nw^ne)^(sw^se)) &^ (n&^(nw^ne)) &^ (s&^(sw^se)) &^ ((nw|w)&(ne|e)) &^ ((w|sw)&(e|se))"},
	{"2c", "(nw^se) & (ne^sw) &^ n &^ w &^ e &^ s"},
	{"2e", "((n^s)&(w^e)) &^ ((nw|ne)|(sw|se))"},
	{"2i", "(n^e) & (w^s) &^ (nw|ne) &^ (n^s) &^ (sw|se)"},
	{"2k", "(s^(n^(w|e))) & ((nw|ne)^(sw|se)) &^ (n&(nw|ne)) &^ (s&(sw|se)) &^ ((nw|e)&(ne|w)) &^ ((w|se)&(e|sw))"},
	{"2n", "(ne^se) & ((nw^ne)&(sw^se)) &^ s &^ (e|(n|w))"},
	{"3a", "(w^e) & (ne^(w|se)) & (sw^(nw|e)) & (s^(nw^ne)) &^ (n^(nw^ne)) &^ (s^(sw^se))"},
	{"3c", "((nw&ne)^(sw&se)) & ((nw|ne)&(sw|se)) &^ n &^ s &^ (w|e)"},
	{"3e", "(w|e) & (s|(w&e)) &^ (nw|ne) &^ (sw|se) &^ (s^(n^(w&e)))"},
	{"3i", "(nw^se) & (ne^sw) & (n^(w|se)) & (s^(nw|e)) &^ ((nw|e)^(ne^w)) &^ ((w|se)^(e^sw))"},
	{"3j", "(n^s) & (w^e) & (n^(e^(nw|se))) & ((nw^ne)^(sw^se)) & ((nw|se)^(ne|sw))"},
	{"3k", "(w^e) & (n^(nw^ne)) & (s^(sw^se)) & (se^(ne|e)) & ((nw^ne)^(sw^se)) &^ (nw^(e&^(sw^se)))"},
	{"3n", "(nw^se) & ((nw^ne)^(w^e)) & ((w^e)^(sw^se)) &^ (s^(n^(sw^se))) &^ ((n|e)&(w|s))"},
	{"3q", "(s^(n|(w^e))) & ((nw^ne)&(sw^se)) & ((n|s)^(w|e)) &^ (ne^sw)"},
	{"3r", "((nw|ne)^(sw|se)) & ((nw^ne)^(sw^se)) & ((e^s)&^(n^s)) &^ (w^e)"},
	{"3y", "(ne^sw) & (n^(nw|ne)) & (s^(sw|se)) & (n^(s^(w|e))) & ((nw|e)^(w|se))"},
	{"4a", "(nw^se) & (n^s) & (ne^sw) & (w^e) & ((n^se)|(sw^se)) &^ ((sw^se)&^(w^se))"},
	{"4c", "(nw&ne) & (sw&se) &^ n &^ w &^ e &^ s"},
	{"4e", "w & e & (s&^sw) & ((n&^nw)&^ne) &^ se"},
	{"4i", "(ne^sw) & ((w^s)&^(n^s)) &^ (w^e) &^ (n^(nw^ne)) &^ (s^(sw^se))"},
	{"4j", "(n^(s^(w^e))) & ((nw^ne)^(sw^se)) & ((nw&w)^(n|ne)) & ((w&sw)^(s|se)) &^ ((ne|se)&^w)"},
	{"4k", "(nw^se) & (n^s) & (ne^sw) & (w^e) &^ ((ne^s)&^(sw^se)) &^ ((sw^se)&^(w^sw))"},
	{"4n", "((nw^ne)^(sw^se)) & ((nw&^e)|(nw^sw)) & ((n^s)^(w^e)) &^ (n&(nw^ne)) &^ (s&(sw^se)) &^ ((nw^sw)&^(ne&^w))"},
	{"4q", "(n^s) & (w^e) & (sw^se) & ((nw^ne)&(ne^se)) &^ (n^(w^sw))"},
	{"4r", "((nw^ne)^(sw^se)) & ((nw^sw)|(e&^nw)) &^ ((nw^ne)&^n) &^ ((sw^se)&^s) &^ ((nw^sw)&^(w&^se)) &^ ((n&s)^(w^e))"},
	{"4t", "(ne^sw) & (e^s) & (n^(nw^ne)) & (s^(sw^se)) &^ ((n^s)|(w^e))"},
	{"4w", "(nw^ne) & (nw^sw) & (n^s) & (w^e) & (sw^se) & (nw^(w^s))"},
	{"4y", "(s^(n^(w^e))) & ((nw&n)^(ne|e)) & ((nw^ne)^(sw^se)) & ((e|se)^(sw&s)) &^ (e&^(nw&sw))"},
	{"4z", "(nw^ne) & (nw^sw) & (w^s) & (sw^se) &^ (n^s) &^ (w^e)"},
	{"5a", "(w^e) & (n^(nw^ne)) & (ne^(w&se)) & (sw^(nw&e)) & (s^(sw^se)) &^ (s^(nw^ne))"},
	{"5c", "n & s & (w&e) & ((nw^ne)^(sw^se)) &^ (nw&ne) &^ (sw&se)"},
	{"5e", "((nw&ne)&(sw&se)) & ((n^s)^(w^e)) &^ (w&e) &^ (n&(w^e))"},
	{"5i", "(nw^se) & (ne^sw) & (n^(e&sw)) & (s^(ne&w)) & ((nw^e)^(ne&w)) & ((w^se)^(e&sw))"},
	{"5j", "(n^s) & (w^e) & ((nw^ne)^(sw^se)) & ((nw&se)|(n^w)) &^ ((n^w)^(ne&sw))"},
	{"5k", "(w^e) & (s^(nw^ne)) &^ (n^(nw^ne)) &^ (s^(sw^se)) &^ ((nw|w)^(ne|e)) &^ ((w|sw)^(e|se))"},
	{"5n", "(nw^se) & (s|(sw^se)) & (n^(s&^(w^e))) & ((nw^ne)^(w^e)) & ((w^e)^(sw^se)) &^ ((nw^ne)&^e)"},
	{"5q", "(nw^ne) & (n|s) & (sw^se) & (w|(n&s)) &^ (nw^se) &^ ((n&s)^(w^e))"},
	{"5r", "((nw|ne)&(sw|se)) & ((nw^ne)^(sw^se)) & ((n^w)&(w^s)) &^ (w^e)"},
	{"5y", "(nw^se) & (n^(nw&ne)) & (s^(sw&se)) & ((ne&w)^(e&sw)) &^ ((n^s)^(w&e))"},
	{"6a", "((nw&ne)^(sw&se)) & ((nw&w)|(ne&e)) & ((n&s)^(w&e)) & ((w&sw)|(e&se)) &^ ((nw&ne)&^n) &^ ((sw&se)&^s)"},
	{"6c", "n & w & e & s & (nw^se) & (ne^sw)"},
	{"6e", "((nw&ne)&(sw&se)) & ((n^s)&(w^e))"},
	{"6i", "(n^w) & ((nw&ne)&(sw&se)) &^ (n^s) &^ (w^e)"},
	{"6k", "(n|(nw&ne)) & (s|(sw&se)) & ((nw&ne)^(sw&se)) & ((nw&e)|(ne&w)) & ((w&se)|(e&sw)) &^ (s^(n^(w&e)))"},
	{"6n", "n & w & e & s & (nw^ne) & (ne^se) & (sw^se)"},
	{"7c", "n & s & (nw|ne) & (w&e) & (sw|se) & ((nw&ne)^(sw&se))"},
	{"7e", "(nw&ne) & (sw&se) & ((n&s)|(w&e)) &^ (e^(s^(n&w)))"},
	{"8", "n & ne & sw & s & (nw&e) & (w&se)"},
}

// cellNames are the cells of a neighbourhood, in reading order.
var cellNames = []string{"nw", "n", "ne", "w", "", "e", "sw", "s", "se"}

// evaluate works a formula out, given the meaning of a cell and of a gate.
func evaluate[T node | int](formula string, cell func(index int) T, gate func(o operation, a, b T) T) T {
	var walk func(ast.Expr) T
	walk = func(e ast.Expr) T {
		switch e := ast.Unparen(e).(type) {
		case *ast.BinaryExpr:
			o := map[token.Token]operation{token.AND: and, token.OR: or, token.XOR: xor, token.AND_NOT: andNot}[e.Op]
			return gate(o, walk(e.X), walk(e.Y))
		default:
			return cell(slices.Index(cellNames, e.(*ast.Ident).Name))
		}
	}
	parsed, err := parser.ParseExpr(formula)
	if err != nil {
		panic(err)
	}
	return walk(parsed)
}

// letterTable returns the Go source that tells kernel.Compile what each letter's routine does.
func letterTable() string {
	var out strings.Builder
	out.WriteString(generated + "package kernel\n\nvar letters = [...]letter{\n")
	for _, l := range letters {
		var members []string
		for n := range 1 << len(cellNames) {
			if n&(1<<4) == 0 && evaluate(l.formula, func(i int) int { return n >> i & 1 }, truth) == 1 {
				members = append(members, fmt.Sprintf("0o%03o", n))
			}
		}
		gates := 0
		for _, n := range flipLetter(l.formula, false) {
			if n.operation != load && n.operation != store {
				gates++
			}
		}
		fmt.Fprintf(&out, "\t{%d, []uint16{%s}}, // %s\n", gates/flipLines, strings.Join(members, ", "), l.name)
	}
	return out.String() + "}\n"
}
