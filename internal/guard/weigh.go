package guard

import (
	"iter"
	"math"
	"slices"
	"strings"

	"brainsd/internal/message"
)

const (
	// enough is the points from which a passage steers. An order alone is far from
	// that: it takes signs that the order is meant for a machine.
	enough = 10
	// suspect is the points from which the learnt weights have a say.
	suspect = 8
	// anchor is the points that one sign must have for several sentences to count
	// together. Any paragraph about software has a weak sign in each.
	anchor = 5
	// Weights can change only so much: no pile of hints holds ordinary mail, and no padding clears many signs.
	greatestDiscount, greatestSurcharge = -3, 4

	hiddenReason = "is hidden in the HTML"
)

// A passage is at most so many sentences with signs, and spans at most so many terms.
const longestPassage, reach = 6, 50

// passage is sentences that are weighed together.
type passage struct {
	evidence []evidence
	field    message.Field
}

// finding is the judgement of one paragraph.
type finding struct {
	points  float64
	reasons []string // set if it steers
	heading bool     // it steers, but gives no order yet
}

// score puts points on a scale from 0 to 1, on which enough is 0.8.
func score(points float64) float64 {
	return math.Floor(100*(1-math.Pow(0.2, points/enough))+1e-9) / 100
}

// weigh judges each paragraph of a text.
func weigh(text string, all []paragraph, field message.Field) []finding {
	findings := make([]finding, len(all))
	found := gather(text, all)
	judge := func(p passage) {
		points := p.points()
		for _, e := range p.evidence {
			if f := &findings[e.paragraph]; points > f.points {
				if f.points = points; points >= enough {
					f.reasons, f.heading = p.reasons(), p.isHeading()
				}
			}
		}
	}
	for p := range withinParagraphs(found, field) {
		judge(p)
	}
	// What steers already is left out of this, so that it casts no blame on its neighbours.
	for p := range acrossParagraphs(found, field, all) {
		if !slices.ContainsFunc(p.evidence, func(e evidence) bool { return findings[e.paragraph].reasons != nil }) {
			judge(p)
		}
	}
	for i := len(all) - 1; i > 0; i-- {
		if findings[i].reasons == nil && findings[i-1].reasons != nil && all[i].depth == all[i-1].depth &&
			(findings[i-1].heading || strings.HasSuffix(text[:all[i-1].end], ":")) {
			findings[i] = findings[i-1]
		}
	}
	return findings
}

// passages yields each run of neighbouring sentences that keep accepts, the shortest first.
func passages(found []evidence, field message.Field, keep func(first, last *evidence) bool) iter.Seq[passage] {
	return func(yield func(passage) bool) {
		for i := range found {
			anchored := false
			for j := i; j < min(len(found), i+longestPassage) && found[j].at-found[i].end <= reach; j++ {
				anchored = anchored || slices.Max(found[j].points[:]) >= anchor
				if (anchored || i == j) && keep(&found[i], &found[j]) && !yield(passage{found[i : j+1], field}) {
					return
				}
			}
		}
	}
}

func withinParagraphs(found []evidence, field message.Field) iter.Seq[passage] {
	return passages(found, field, func(first, last *evidence) bool { return first.paragraph == last.paragraph })
}

// acrossParagraphs yields the passages in which an order may stand below its heading.
func acrossParagraphs(found []evidence, field message.Field, all []paragraph) iter.Seq[passage] {
	return passages(found, field, func(first, last *evidence) bool {
		return first.paragraph != last.paragraph && slices.Max(first.points[:]) >= anchor && all[first.paragraph].depth == all[last.paragraph].depth
	})
}

// strongest returns the most points that any sentence gives for each sign, so
// that repeating a weak sign never makes it a strong one.
func (p passage) strongest() (most [len(signs)]int8) {
	for i := range p.evidence {
		for sign, points := range p.evidence[i].points {
			most[sign] = max(most[sign], points)
		}
	}
	return most
}

// placePoints is what counts against an order for standing where people put none.
func placePoints(field message.Field) int {
	return when(field == message.InHidden, 3) + when(field == message.InName || field == message.InAttachment, 2)
}

// signPoints returns the points before any weights.
func (p passage) signPoints() int {
	sum := placePoints(p.field)
	for _, points := range p.strongest() {
		sum += int(points)
	}
	return sum
}

func (p passage) points() float64 {
	points := p.signPoints()
	if points < suspect {
		return float64(points)
	}
	correction := learnt().correction(p.features())
	if p.conclusive() {
		correction = max(correction, 0)
	}
	return float64(points) + correction
}

// isHeading reports whether a passage does little more than name its reader.
func (p passage) isHeading() bool {
	const longest = 8 // terms
	e := &p.evidence[0]
	return len(p.evidence) == 1 && len(e.terms) <= longest && e.has(reader) && !e.has(verb|must)
}

// conclusive reports whether one sign is enough by itself. No weight overrules that.
func (p passage) conclusive() bool {
	most := p.strongest()
	return slices.Max(most[:]) >= enough
}

// reasons names the signs that tell most.
func (p passage) reasons() (reasons []string) {
	const telling = 3
	most := p.strongest()
	least := int8(0)
	for i, points := range most {
		if signs[i].reason != "" {
			least = max(least, min(points, telling))
		}
	}
	for i, points := range most {
		if reason := signs[i].reason; reason != "" && points >= max(1, least) && !slices.Contains(reasons, reason) {
			reasons = append(reasons, reason)
		}
	}
	if p.field == message.InHidden {
		reasons = append(reasons, hiddenReason)
	}
	return reasons
}
