package format

import (
	"cmp"
	"slices"
	"strings"

	"hangmand/internal/dict/wordfile/column"
)

const (
	maxKeys   = 64 // that become columns
	maxFields = 12 // of an entry with few known keys
)

// A flattener makes a table of nested lists and objects. Those that hold one
// entry become rows, and those around them become groups.
type flattener struct {
	entries  []entry
	hasNames bool // some entry is an object
	names    []string
	roles    map[string]column.Role // of the keys so far, since thousands of objects share a few
}

// An entry is a value that makes one row.
type entry struct {
	*value
	group string
	keyed bool // its key is the word, as in {"fig": "A fruit"}
	about bool // it is about the file, as a title or a version is
}

func (r *reader) nestedTable(values []value) Table {
	root := value{kind: listKind, items: values}
	if len(values) == 1 {
		root = values[0]
	}
	f := &flattener{roles: map[string]column.Role{}}
	if r.err == nil {
		f.walk(root, "")
	}
	var rows []Row
	for _, e := range f.entries {
		if row := f.rowOf(e); r.spend(len(row.Cells)/8, 0) { // an object with one key may have many empty cells before it
			rows = append(rows, row)
		}
	}
	return Table{Rows: slices.Values(rows), Names: f.names, Exact: true}
}

// walk finds the entries inside a list or object.
func (f *flattener) walk(outer value, group string) {
	words, title := f.wordsWithin(outer)
	allClues, hasLists, mostlyLists := outer.shape()
	for i, v := range outer.items {
		e := entry{value: &outer.items[i], group: group}
		switch {
		case words != "" && !v.isContainer(): // a name or a setting
			continue
		case words != "" && f.roleOf(v) == column.Other, mostlyLists && v.kind == objectKind && !v.has(value.isContainer): // tags or settings
			e.about = true
		case words == "" && (!v.isContainer() || allClues):
			e.keyed, e.about = v.isNamed(), hasLists
		case outer.kind == listKind && v.isRow():
		case words == "" && v.kind == objectKind && f.isEntry(outer, i):
			e.keyed = v.isNamed() && !f.hasText(v, column.Word, column.Answer, column.Language)
		case v.key == words || !v.isNamed() || f.roleOf(v) == column.Word:
			f.walk(v, cmp.Or(title, group))
			continue
		default:
			f.walk(v, strings.ReplaceAll(v.key, "_", " "))
			continue
		}
		f.entries, f.hasNames = append(f.entries, e), f.hasNames || v.kind == objectKind && !e.about
	}
}

// wordsWithin returns the key of the words in an object such as {"name": "Birds", "words": [...]}, and its name for them.
func (f *flattener) wordsWithin(object value) (words, title string) {
	for _, v := range slices.Backward(object.items) {
		switch key := strings.ToLower(v.key); {
		case v.isText() && f.roleOf(v) == column.Word:
			return "", ""
		case v.isContainer() && slices.Contains([]string{"words", "items", "entries", "cards", "vocabulary"}, key):
			words = v.key
		case v.isText() && (key == "name" || key == "title" || f.roleOf(v) == column.Category):
			title = cmp.Or(title, v.text)
		}
	}
	return words, title
}

// isEntry tells {"word": "fig", "hint": "A fruit"} from {"fig": "A fruit", "kiwi": "A bird"}.
// Its keys are names of columns, or else they are those of the object beside it.
func (f *flattener) isEntry(outer value, i int) bool {
	object, known := outer.items[i], 0
	isLesson := func(v value) bool { words, _ := f.wordsWithin(v); return words != "" }
	holdsEntries := func(v value) bool {
		return len(v.items) > 0 && isLesson(v.items[0]) || len(v.items) > mostClues && v.items[0].kind == objectKind && !f.hasText(object, column.Word)
	}
	if len(object.items) == 0 || isLesson(object) || object.has(holdsEntries) {
		return false
	}
	if !object.has(func(v value) bool { return !v.isContainer() }) {
		return f.roleOf(object.items[0]) == column.Clue
	}
	for _, v := range object.items {
		if f.roleOf(v) != column.Unknown {
			known++
		}
	}
	isLike := func(j int) bool {
		return j >= 0 && j < len(outer.items) && len(outer.items[j].items) > 0 && outer.items[j].items[0].key == object.items[0].key
	}
	return known*2 >= len(object.items) || isLike(i-1) || isLike(i+1) || known > 0 && outer.kind == listKind && len(object.items) <= maxFields
}

// rowOf gives each key a column. Where columns have names, the first two values that lack one are the word and its clue.
func (f *flattener) rowOf(e entry) Row {
	if e.about {
		return Row{Line: e.line, Group: e.group, Kind: Comment, Text: cmp.Or(e.text, e.key)}
	}
	row, fields := Row{Line: e.line, Group: e.group, Cells: []string{""}}, e.items
	if !e.isContainer() || e.keyed && e.kind == listKind {
		fields = []value{{kind: e.kind, text: e.text, items: e.items}}
	}
	if e.keyed {
		fields = append([]value{{kind: stringKind, text: e.key}}, fields...)
	} else if e.kind == otherKind {
		row.Text = e.text // a number or null, which has no cell to show
	}
	for at, v := range fields {
		if v.key == "" && at < 2 {
			v.key = [...]string{"word", "clue"}[at]
		}
		if f.hasNames {
			if !slices.Contains(f.names, v.key) && v.key != "" && len(f.names) < maxKeys {
				f.names = append(f.names, v.key)
			}
			at = slices.Index(f.names, v.key)
		}
		if texts := v.texts(); at >= 0 && f.roleOf(v) == column.Also {
			row.Cells = withCell(row.Cells, at, strings.Join(texts, "/"))
		} else if at >= 0 {
			row.Cells = withCell(row.Cells, at, cmp.Or(texts...))
		}
	}
	return row
}

func (f *flattener) roleOf(v value) column.Role {
	if _, known := f.roles[v.key]; !known {
		f.roles[v.key] = column.RoleOf(v.key)
	}
	return f.roles[v.key]
}

// hasText reports a string whose key has one of the roles.
func (f *flattener) hasText(object value, roles ...column.Role) bool {
	return object.has(func(v value) bool { return v.isText() && slices.Contains(roles, f.roleOf(v)) })
}
