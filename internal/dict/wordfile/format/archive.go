package format

import (
	"archive/zip"
	"bytes"
	"errors"
	"iter"
	"path"
	"strings"
)

var errDamaged = errors.New("the archive is damaged, or of another kind")

// An archive is a workbook or a document that is being read.
type archive struct {
	*reader
	parts   map[string]*zip.File // by partName
	xmlLeft int
}

// IsArchive reports a ZIP file, which every workbook and document is.
func IsArchive(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// FromArchive reads an .xlsx, .ods, .docx or .odt file that unpacks to at most limit bytes.
// The limits on its text and its cells follow from that one.
func FromArchive(data []byte, limit int) (File, error) {
	parts, size := unpack(data)
	// A small file may hold a little more text than XML, as a workbook that repeats a long cell does.
	a := &archive{reader: &reader{limit: limit, textLeft: min(limit/xmlPerText, size+64<<10)}, parts: parts, xmlLeft: size}
	if size > limit {
		a.pastLimit("it unpacks to more than %d MiB", limit>>20)
	}
	_, roots := a.links("")
	switch main := roots["officeDocument"]; {
	case parts[openDocumentBody] != nil:
		a.openDocument()
	case strings.Contains(main, "workbook") || strings.HasPrefix(main, "xl/"):
		a.excel(data, main)
	default:
		a.word(main)
	}
	if _, coded := errors.AsType[*Error](a.err); a.err != nil && !coded {
		return File{}, Refuse(data)
	}
	return a.File, a.err
}

// UnpackedSize returns how much an archive holds, without unpacking it. It is 0 for any other file.
func UnpackedSize(data []byte) int {
	_, size := unpack(data)
	return size
}

// unpack trusts the sizes in the archive's directory, as archive/zip fails on a part that is longer.
func unpack(data []byte) (parts map[string]*zip.File, size int) {
	const huge = 1 << 30 // past any limit, and safe to add to
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, 0
	}
	parts = map[string]*zip.File{}
	for _, file := range files.File {
		if parts[partName(file.Name)] != nil && file.UncompressedSize64 > 0 {
			return nil, 0 // we might check one of the two, and excelize read the other
		}
		parts[partName(file.Name)] = file
		size = int(min(uint64(size)+min(file.UncompressedSize64, huge), huge))
	}
	return parts, size
}

// partName irons out how programs differ in spelling a path.
func partName(name string) string {
	return strings.TrimPrefix(path.Clean("/"+strings.ToLower(strings.ReplaceAll(name, `\`, "/"))), "/")
}

// part yields the nodes of a file in the archive, or none if it is not there.
func (a *archive) part(name string) iter.Seq[node] {
	return func(yield func(node) bool) {
		file := a.parts[name]
		if file == nil || a.err != nil {
			return
		}
		if a.xmlLeft -= int(file.UncompressedSize64); a.xmlLeft < 0 {
			a.pastLimit("it uses one of its parts many times")
		}
		content, err := file.Open()
		if a.fail(err); a.err == nil {
			a.nodes(content)(yield)
			content.Close()
		}
	}
}

// links returns the parts that a part refers to, or with "" those of the whole archive: by ID, and by type.
func (a *archive) links(from string) (byID, byType map[string]string) {
	byID, byType = map[string]string{}, map[string]string{}
	folder, file := path.Split(from)
	for n := range a.part(folder + "_rels/" + file + ".rels") {
		if n.opens != "Relationship" || !a.spend(1, 0) {
			continue
		}
		target, id, kind := n.attribute("Target"), n.attribute("Id"), path.Base(n.attribute("Type"))
		if !strings.HasPrefix(target, "/") {
			target = folder + target
		}
		if byID[id] != "" || kind == "officeDocument" && byType[kind] != "" {
			a.fail(errDamaged) // as with two parts of one name
		}
		byID[id], byType[kind] = partName(target), partName(target)
	}
	return byID, byType
}
