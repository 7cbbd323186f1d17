package web

import (
	"fmt"
	"slices"
	"time"

	"brainsd/internal/board"
	"brainsd/internal/phrase"
)

// chart is bars in a box of 100 by 100, which the page stretches.
type chart struct {
	Title, Figure, Caption string
	From, Top              string // what its first bar and its full height stand for
	Bars                   []bar  // nil if there is nothing to draw
}

type bar struct {
	X, Y, Width, Height float64
	Label               string
}

func barsOf(values []float64, labels []string) (bars []bar) {
	const filled, stub = 0.72, 1.5
	top, step := slices.Max(values), 100/float64(len(values))
	for i := 0; i < len(values) && top > 0; i++ {
		height := max(stub, 100*values[i]/top)
		bars = append(bars, bar{X: step * (float64(i) + (1-filled)/2), Y: 100 - height, Width: step * filled, Height: height, Label: labels[i]})
	}
	return bars
}

const chartDay = "2 Jan"

func startOf(w board.Week) time.Time { return w.End.AddDate(0, 0, -len(w.Open)) }

func openChart(weeks []board.Week) chart {
	var values []float64
	var labels []string
	for _, w := range weeks {
		for d, open := range w.Open {
			values, labels = append(values, float64(open)), append(labels, fmt.Sprintf("%s: %d", startOf(w).AddDate(0, 0, d).Format(chartDay), open))
		}
	}
	return chart{
		Title: "Open replies", Figure: fmt.Sprint(values[len(values)-1]), Caption: "now, with the snoozed",
		From: startOf(weeks[0]).Format(chartDay), Top: fmt.Sprint(slices.Max(values)), Bars: barsOf(values, labels),
	}
}

func delayChart(weeks []board.Week) chart {
	c := chart{Title: "Your reply time", Figure: "–", Caption: "no reply was timed in the past week", From: startOf(weeks[0]).Format(chartDay)}
	var values []float64
	var labels []string
	for _, w := range weeks {
		label := "no replies"
		if w.Replies > 0 {
			label = phrase.Span(w.Delay) + ", over " + phrase.Count(w.Replies, "reply", "replies")
		}
		values, labels = append(values, float64(w.Delay)), append(labels, "Week of "+startOf(w).Format(chartDay)+": "+label)
	}
	if last := weeks[len(weeks)-1]; last.Replies > 0 {
		c.Figure, c.Caption = phrase.Span(last.Delay), "the median of the past week"
	}
	c.Top, c.Bars = phrase.Span(time.Duration(slices.Max(values))), barsOf(values, labels)
	return c
}
