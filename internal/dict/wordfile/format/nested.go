package format

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"hangmand/internal/dict/wordfile/column"
	"hangmand/internal/dict/wordfile/format/literal"
)

const (
	maxKeys   = 64 // that become columns
	maxFields = 12 // of an entry with few known keys
)

// A flattener makes a table of nested lists and objects. Those that hold one
// entry become rows, and those around them become groups.
type flattener struct {
	*reader
	rows  []Row
	names []string               // nil unless some entry is an object
	roles map[string]column.Role // of the keys so far, since thousands of objects share a few
}

func (r *reader) nestedTable(values []literal.Value) Table {
	root := literal.Value{Kind: literal.List, Items: values}
	if len(values) == 1 {
		root = values[0]
	}
	f := &flattener{reader: r, roles: map[string]column.Role{}}
	var entries []entry
	f.walk(&root, "", func(e entry) {
		if entries = append(entries, e); e.Kind == literal.Object && !e.about {
			f.names = []string{}
		}
	})
	for _, e := range entries {
		f.addRow(e)
	}
	return Table{Rows: slices.Values(f.rows), Names: f.names, Exact: true}
}

// An entry is a value that makes one row.
type entry struct {
	*literal.Value
	group string
	keyed bool // its key is the word, as in {"fig": "A fruit"}
	about bool // it is about the file, as a title or a version is
}

// walk finds the entries inside a list or object.
func (f *flattener) walk(outer *literal.Value, group string, found func(entry)) {
	if list, title := f.wordsWithin(outer); list != nil {
		f.walk(list, cmp.Or(title, group), found)
		return
	}
	inList := outer.Kind == literal.List
	// In {"fig": "Sweet", "owl": ["Hoots"]} a list is only a clue. Beside other lists, plain values are about the file.
	allClues := !inList && slices.ContainsFunc(outer.Items, isText) && !slices.ContainsFunc(outer.Items, holdsSeveral)
	hasLists := !inList && !allClues && slices.ContainsFunc(outer.Items, isContainer)
	mostlyLists := !inList && isMostlyLists(outer)
	for i := range outer.Items {
		switch v := &outer.Items[i]; {
		case v.Kind == literal.Object && mostlyLists && !slices.ContainsFunc(v.Items, isContainer): // settings beside long lists
			found(entry{v, group, false, true})
		case !isContainer(*v) || allClues:
			found(entry{v, group, !inList && isName(v.Key), hasLists})
		case inList && isRow(*v):
			found(entry{v, group, false, false})
		case v.Kind == literal.Object && f.isEntry(outer, i):
			found(entry{v, group, isName(v.Key) && !f.hasText(v, column.Word, column.Answer, column.Language), false})
		case isName(v.Key) && f.roleOf(v.Key) != column.Word:
			f.walk(v, strings.ReplaceAll(v.Key, "_", " "), found)
		default:
			f.walk(v, group, found)
		}
	}
}

func isMostlyLists(object *literal.Value) bool {
	listed, all := 0, 0
	for _, v := range object.Items {
		if all += len(v.Items); v.Kind == literal.List {
			listed += len(v.Items)
		}
	}
	return listed*3 > all*2
}

// wordsWithin finds the words in an object such as {"name": "Birds", "words": [...]}, and its name for them.
func (f *flattener) wordsWithin(object *literal.Value) (list *literal.Value, title string) {
	if object.Kind != literal.Object || f.hasText(object, column.Word) {
		return nil, ""
	}
	for i, v := range object.Items {
		switch key := strings.ToLower(v.Key); {
		case isContainer(v) && list == nil && (slices.Contains([]string{"words", "items", "entries", "cards", "vocabulary"}, key)):
			list = &object.Items[i]
		case isText(v) && (key == "name" || key == "title" || f.roleOf(v.Key) == column.Category):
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
		if f.roleOf(v.Key) != column.Unknown {
			known++
		}
	}
	isLike := func(j int) bool {
		return j >= 0 && j < len(outer.Items) && len(outer.Items[j].Items) > 0 && outer.Items[j].Items[0].Key == object.Items[0].Key
	}
	if plain == 0 {
		return f.roleOf(object.Items[0].Key) == column.Clue
	}
	return known*2 >= len(object.Items) || isLike(i-1) || isLike(i+1) || known > 0 && outer.Kind == literal.List && len(object.Items) <= maxFields
}

// addRow gives each key a column. Where columns have names, the first two values that lack one are the word and its clue.
func (f *flattener) addRow(e entry) {
	row, unnamed := Row{Line: int(e.Line), Group: e.group, Cells: []string{""}}, 0
	put := func(key, text string) {
		at := unnamed
		if key == "" {
			if unnamed++; at < 2 {
				key = [...]string{"word", "clue"}[at]
			}
		}
		if f.names != nil {
			at = f.columnFor(key)
		}
		if at >= 0 {
			row.Cells = withCell(row.Cells, at, text)
		}
	}
	if e.keyed && !e.about {
		put("", e.Key)
	}
	switch {
	case e.about:
		row.Kind, row.Cells, row.Text = Comment, nil, cmp.Or(e.Text, e.Key)
	case e.Kind == literal.Other && !e.keyed:
		row.Text = e.Text // a number or null, which has no cell to show
	case !isContainer(*e.Value) || e.keyed && e.Kind == literal.List:
		put("", firstText(*e.Value))
	default:
		for _, v := range e.Items {
			if v.Kind == literal.List && f.roleOf(v.Key) == column.Also {
				put(v.Key, joinedTexts(v))
			} else {
				put(v.Key, firstText(v))
			}
		}
	}
	f.spend(len(row.Cells)/8, 0) // an object with one key may have many empty cells before it
	if f.err == nil {
		f.rows = append(f.rows, row)
	}
}

// columnFor returns the column of a key, and adds one for a new key. It is -1 if there is no room.
func (f *flattener) columnFor(key string) int {
	if !slices.Contains(f.names, key) && key != "" && len(f.names) < maxKeys {
		f.names = append(f.names, key)
	}
	return slices.Index(f.names, key)
}

func (f *flattener) roleOf(key string) column.Role {
	role, known := f.roles[key]
	if !known {
		if role = column.RoleOf(key); len(f.roles) < 1024 {
			f.roles[key] = role
		}
	}
	return role
}

// hasText reports a string whose key has one of the roles.
func (f *flattener) hasText(object *literal.Value, roles ...column.Role) bool {
	return slices.ContainsFunc(object.Items, func(v literal.Value) bool { return isText(v) && slices.Contains(roles, f.roleOf(v.Key)) })
}

// firstText returns a string, or the first one in a list such as "clues".
func firstText(v literal.Value) string {
	if isText(v) {
		return v.Text
	}
	for _, inner := range v.Items {
		if text := firstText(inner); text != "" {
			return text
		}
	}
	return ""
}

func joinedTexts(list literal.Value) string {
	var texts []string
	for _, v := range list.Items {
		texts = append(texts, v.Text)
	}
	return strings.Join(texts, "/")
}

func isText(v literal.Value) bool { return v.Kind == literal.String }

func isContainer(v literal.Value) bool { return v.Kind == literal.List || v.Kind == literal.Object }

// isRow tells ["fig", "A fruit"] from a list of such rows.
func isRow(v literal.Value) bool {
	return v.Kind == literal.List && len(v.Items) > 0 && !isContainer(v.Items[0])
}

func holdsSeveral(v literal.Value) bool {
	return v.Kind == literal.Object || len(v.Items) > 1 || slices.ContainsFunc(v.Items, isContainer)
}

// isName reports a key that is more than a number.
func isName(key string) bool { return strings.ContainsFunc(key, unicode.IsLetter) }
