package wordfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"hangmand/internal/dict/wordfile/literal"
)

// A flattener makes a table of nested lists and objects. Those that hold one
// entry become rows, and those around them become groups.
type flattener struct {
	entries []entry
	names   []string
	roles   map[string]role // of the keys so far, since thousands of objects share a few
}

// An entry is a value that makes one row.
type entry struct {
	value *literal.Value
	group string
	keyed bool // its key is the word, as in {"fig": "A fruit"}
}

func nestedTable(root literal.Value) *table {
	f := &flattener{roles: map[string]role{}}
	f.walk(&root, "")
	t := &table{exact: true}
	for _, e := range f.entries {
		if e.value.Kind == literal.Object { // the first such object decides that the columns have names
			f.names = []string{}
			break
		} else if len(e.value.Items) > 2 && !e.keyed {
			t.shape = eitherShape
		}
	}
	t.records = func(yield func(record) bool) {
		var cells []string
		for _, e := range f.entries {
			cells = f.cellsOf(e, cells[:0])
			if !yield(record{line: int(e.value.Line), cells: cells, group: e.group, text: textOf(e)}) {
				return
			}
		}
	}
	if f.names != nil {
		for _, e := range f.entries {
			f.cellsOf(e, nil) // each new key adds a name
		}
		t.names, t.shape = f.names, inColumns
	}
	return t
}

func (f *flattener) roleOf(key string) role {
	r, known := f.roles[key]
	if !known {
		if r = roleOf(key); len(f.roles) < maxSample {
			f.roles[key] = r
		}
	}
	return r
}

// walk finds the entries inside a list or object.
func (f *flattener) walk(outer *literal.Value, group string) {
	if list, title := f.wordsWithin(outer); list != nil {
		f.walk(list, cmp.Or(groupName(title), group))
		return
	}
	inList := outer.Kind == literal.List
	// Beside lists of words, plain values such as a title or a version are about the file.
	hasLists := !inList && slices.ContainsFunc(outer.Items, isContainer)
	for i := range outer.Items {
		v := &outer.Items[i]
		switch {
		case !isContainer(*v):
			if !hasLists {
				f.entries = append(f.entries, entry{v, group, !inList && isName(v.Key)})
			}
		case v.Kind == literal.List && inList && isRow(v):
			f.entries = append(f.entries, entry{v, group, false})
		case v.Kind == literal.Object && f.isEntry(outer, i):
			f.entries = append(f.entries, entry{v, group, isName(v.Key) && !f.hasText(v, wordRole, answerRole, languageRole)})
		case isName(v.Key) && f.roleOf(v.Key) != wordRole:
			f.walk(v, strings.ReplaceAll(groupName(v.Key), "_", " "))
		default:
			f.walk(v, group)
		}
	}
}

// wordsWithin finds the words in an object such as {"name": "Birds", "words": [...]}, and its name for them.
func (f *flattener) wordsWithin(object *literal.Value) (list *literal.Value, title string) {
	if object.Kind != literal.Object || f.hasText(object, wordRole) {
		return nil, ""
	}
	for i, v := range object.Items {
		key := strings.ToLower(v.Key)
		switch {
		case isContainer(v) && slices.Contains([]string{"words", "items", "entries", "cards", "vocabulary"}, key) && list == nil:
			list = &object.Items[i]
		case v.Kind == literal.String && (key == "name" || key == "title" || f.roleOf(v.Key) == categoryRole):
			title = v.Text
		}
	}
	return list, title
}

// isEntry tells {"word": "fig", "hint": "A fruit"} from {"fig": "A fruit", "kiwi": "A bird"}.
// Its keys are names of columns, or else they are those of the object beside it.
func (f *flattener) isEntry(outer *literal.Value, i int) bool {
	object := &outer.Items[i]
	if list, _ := f.wordsWithin(object); list != nil || len(object.Items) == 0 {
		return false
	}
	known, plain := 0, 0
	for _, v := range object.Items {
		if !isContainer(v) {
			plain++
		} else if len(v.Items) > 0 {
			if list, _ := f.wordsWithin(&v.Items[0]); list != nil { // a course, with lessons in it
				return false
			}
		}
		if f.roleOf(v.Key) != unknownRole {
			known++
		}
	}
	isLike := func(j int) bool {
		return j >= 0 && j < len(outer.Items) && len(outer.Items[j].Items) > 0 && outer.Items[j].Items[0].Key == object.Items[0].Key
	}
	if plain == 0 {
		return f.roleOf(object.Items[0].Key) == clueRole
	}
	return known*2 >= len(object.Items) || isLike(i-1) || isLike(i+1) || known > 0 && outer.Kind == literal.List && len(object.Items) <= maxFields
}

// maxFields is how many keys an entry with few known ones may have.
const maxFields = 12

// hasText reports a string whose key has one of the roles.
func (f *flattener) hasText(object *literal.Value, wanted ...role) bool {
	return slices.ContainsFunc(object.Items, func(v literal.Value) bool {
		return v.Kind == literal.String && slices.Contains(wanted, f.roleOf(v.Key))
	})
}

func isContainer(v literal.Value) bool { return v.Kind == literal.List || v.Kind == literal.Object }

// isRow tells ["fig", "A fruit"] from a list of such rows.
func isRow(list *literal.Value) bool { return len(list.Items) > 0 && !isContainer(list.Items[0]) }

// isName reports a key that is more than a number.
func isName(key string) bool { return strings.ContainsFunc(key, unicode.IsLetter) }
