package main

import (
	"fmt"
	"go/format"
	"strings"
)

// portableSource returns the state and the circuits of package lanes as Go.
func portableSource() ([]byte, error) {
	var w goWriter
	w.printf("// %s\n\npackage lanes\n\n", generatedNotice)
	w.printf("const depthBits = %d\n\n", depthBits)
	w.printf("// state holds every lane's puzzle. README.md explains the layout.\ntype state[P plane] struct {\n")
	w.fields(&lanes, "P")
	w.printf("\nframes int // of the stack that may be in use\n}\n")
	for _, c := range laneCircuits {
		w.printf("\nfunc %sPortable(s *state[plane64]) {\n", c.name)
		w.statements(c.statements(), 0)
		w.printf("}\n")
	}
	return format.Source(w.Bytes())
}

type goWriter struct {
	text
	variables int
}

const counters = "ijk"

func (w *goWriter) fields(l *layout, planeType string) {
	for _, f := range l.fields {
		size := ""
		if f.planes > 1 {
			size = fmt.Sprintf("[%d]", f.planes)
		}
		w.printf("%s %s%s // %s\n", f.name, size, planeType, f.doc)
	}
}

func (w *goWriter) statements(body []statement, depth int) {
	for _, st := range body {
		if st.times == 0 {
			w.run(st.stores)
			continue
		}
		times := fmt.Sprint(st.times)
		if st.times == toDepth {
			times = "s.frames"
		}
		w.printf("for %c := range %s {\n", counters[depth], times)
		w.statements(st.body, depth+1)
		w.printf("}\n")
	}
}

func (w *goWriter) run(run []store) {
	plan := newSchedule(run)
	goPlace := w.windows(run, plan)
	names, stored := map[*signal]string{}, map[place]int{}
	operators := map[gate]string{gateAnd: "&", gateOr: "|", gateXor: "^", gateAndNot: "&^", shiftLeft: "<<", shiftRight: ">>"}
	var expression func(s *signal) string
	expression = func(s *signal) string {
		if name, ok := names[s]; ok {
			return name
		}
		var text string
		switch s.gate {
		case load:
			checkLoad(s, stored)
			text = goPlace(s.from)
		case shiftLeft, shiftRight:
			text = fmt.Sprintf("(%s %s %d)", expression(s.a), operators[s.gate], s.bits)
		default:
			text = fmt.Sprintf("(%s %s %s)", expression(s.a), operators[s.gate], expression(s.b))
		}
		if plan.uses[s] == 1 {
			return text
		}
		w.variables++
		names[s] = fmt.Sprintf("v%d", w.variables)
		w.printf("%s := %s\n", names[s], text)
		return names[s]
	}
	for _, st := range run {
		w.printf("%s = %s\n", goPlace(st.to), expression(st.value))
		stored[st.to] = st.serial
	}
}

// windows returns a way to name the places of a run. For each field that a loop
// moves through it declares a pointer to an array, so that every index is a
// constant: the compiler would otherwise compute, and spill, each one.
func (w *goWriter) windows(run []store, plan schedule) func(place) string {
	sizes, names := map[place]int{}, map[place]string{}
	cover := func(p place) { sizes[p.start()] = max(sizes[p.start()], p.index.constant()+1) }
	for _, st := range run {
		cover(st.to)
	}
	for s := range plan.uses {
		if s.gate == load {
			cover(s.from)
		}
	}
	return func(p place) string {
		start := p.start()
		switch {
		case p.field == constants:
			return fmt.Sprintf("%#016x", patterns[p.index][0])
		case p.field.planes == 1:
			return fmt.Sprintf("s.%s[0]", p.field.name)
		case start.index == 0:
			return fmt.Sprintf("s.%s[%d][0]", p.field.name, p.index)
		case names[start] == "":
			w.variables++
			names[start] = fmt.Sprint(p.field.name, w.variables)
			w.printf("%s := (*[%d]plane64)(s.%s[%s:])\n", names[start], sizes[start], p.field.name, goIndex(start.index))
		}
		return fmt.Sprintf("%s[%d][0]", names[start], p.index.constant())
	}
}

func goIndex(strides index) string {
	var terms []string
	for depth := range maxNesting {
		if stride := strides.stride(depth); stride > 0 {
			terms = append(terms, strings.TrimPrefix(fmt.Sprintf("%d*%c", stride, counters[depth]), "1*"))
		}
	}
	return strings.Join(terms, "+")
}
