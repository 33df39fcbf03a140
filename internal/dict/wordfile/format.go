package wordfile

import (
	"bytes"
	"regexp"
	"strings"
)

// tablesOf tells a file's format by what is in it, never by its name, and turns it into tables.
func tablesOf(data []byte, opts Options, notices *notices) ([]*table, error) {
	if bytes.HasPrefix(data, []byte(zipStart)) {
		return officeTables(data, opts, notices)
	}
	isVocabulary := bytes.Contains(data[:min(len(data), sampleBytes)], []byte("<kvtml"))
	if err := refuseOtherFormats(data); err != nil && !isVocabulary {
		return nil, err
	}
	text, err := decode(data, opts.Language, notices)
	if err != nil {
		return nil, err
	}
	if isVocabulary {
		return only(vocabularyTable(text))
	}
	switch text = withoutScaffolding(text); {
	case looksLikeJSON(text):
		return only(jsonTable(text, opts.maxUnpacked()))
	case ankiStart.MatchString(text):
		return only(ankiTable(text), nil)
	case looksLikeSubtitles(text):
		return only(subtitlesTable(text, opts.Split, notices), nil)
	case looksLikeHunspell(text):
		text = withoutAffixFlags(text)
	}
	if t, err := sourceTable(text, opts.maxUnpacked()); t != nil || err != nil {
		return only(t, err)
	}
	if tables := markdownTables(text, opts.Split, notices); tables != nil {
		return tables, nil
	}
	return only(textTable(text, 1, opts.Split, notices), nil)
}

func only(t *table, err error) ([]*table, error) { return []*table{t}, err }

// What a paste brings along from a terminal, or a file from a web site's source.
var (
	colorCode = regexp.MustCompile(`\x1b\[[\d;]*[A-Za-z]`)
	// A Markdown code fence, or a comment of the kind that programs have.
	fenceOrComment = regexp.MustCompile("(?m)^ *(```|//).*$")
	frontMatter    = regexp.MustCompile(`\A(?:---|\+\+\+)\n(?:.*\n)*?(?:title|date|tags|layout) ?[:=].*\n(?:.*\n)*?(?:---|\+\+\+)\n`)
)

// withoutScaffolding keeps every line break, so that skipped lines are reported by their numbers in the file.
func withoutScaffolding(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colorCode.ReplaceAllString(text, "")
	}
	if strings.Contains(text, "```") || strings.Contains(text, "//") { // far cheaper than the pattern
		text = fenceOrComment.ReplaceAllString(text, "")
	}
	if front := frontMatter.FindString(text[:min(len(text), sampleBytes)]); front != "" {
		text = strings.Repeat("\n", strings.Count(front, "\n")) + text[len(front):]
	}
	return text
}
