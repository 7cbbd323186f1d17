package mail

import (
	"slices"
	"strconv"
	"strings"
)

// style reads the declarations of a style attribute that hide text.
func (e *element) style(declarations string) {
	const offScreen = -500 // in any unit
	var flat, clipped bool
	for declaration := range strings.SplitSeq(strings.ToLower(declarations), ";") {
		property, value, _ := strings.Cut(declaration, ":")
		value, _, _ = strings.Cut(value, "!")
		value = strings.TrimSpace(value)
		switch strings.TrimSpace(property) {
		case "display", "visibility":
			e.hidden = e.hidden || value == "none" || value == "hidden"
		case "opacity":
			n, _, ok := length(value)
			e.hidden = e.hidden || ok && n == 0
		case "color":
			e.hidden, e.white = e.hidden || value == "transparent", isWhite(value)
		case "background", "background-color", "background-image":
			e.backed = !isWhite(value) && (e.backed || value != "none" && value != "transparent")
		case "font-size":
			n, unit, ok := length(value)
			e.tiny = ok && (n == 0 || n < 2 && (unit == "px" || unit == "pt"))
		case "left", "top", "text-indent", "margin-left":
			n, _, _ := length(value)
			e.aside = e.aside || n < offScreen
		case "height", "max-height", "width", "max-width":
			n, _, ok := length(value)
			flat = flat || ok && n == 0
		case "overflow":
			clipped = value == "hidden"
		}
	}
	e.aside = e.aside || flat && clipped
}

// length splits a value such as "1.5em".
func length(value string) (n float64, unit string, ok bool) {
	unit = strings.TrimLeft(value, "-.0123456789")
	n, err := strconv.ParseFloat(value[:len(value)-len(unit)], 64)
	return n, unit, err == nil
}

func isWhite(colour string) bool {
	return slices.Contains([]string{"white", "#fff", "#ffffff", "#fefefe", "rgb(255,255,255)"}, strings.ToLower(strings.ReplaceAll(colour, " ", "")))
}
