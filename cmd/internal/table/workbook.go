package table

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"
)

// A workbook is an .xlsx file: a zip of XML parts, as ECMA-376 describes them.
type workbook struct {
	parts map[string]*zip.File // by name, in lower case
	limit int

	sharedStrings []string
	formats       []numberFormat // by a cell's style
	uncalculated  bool           // its writer asks for every formula to be calculated on opening
}

type relationships struct {
	All []struct {
		ID     string `xml:"Id,attr"`
		Type   string `xml:"Type,attr"`
		Target string `xml:"Target,attr"`
	} `xml:"Relationship"`
}

type workbookPart struct {
	Sheets []struct {
		Name  string `xml:"name,attr"`
		State string `xml:"state,attr"`
		ID    string `xml:"id,attr"`
	} `xml:"sheets>sheet"`
	Calculation struct {
		OnLoad bool `xml:"fullCalcOnLoad,attr"`
	} `xml:"calcPr"`
}

func openWorkbook(data []byte, limit int) ([]Sheet, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, ErrDamagedWorkbook
	}
	w := &workbook{parts: map[string]*zip.File{}, limit: limit}
	room := uint64(limit)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room { // archive/zip holds each file to the size that it declares
			return nil, expandsTooFar(limit)
		}
		room -= file.UncompressedSize64
		w.parts[strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/"))] = file
	}
	root, err := w.linksOf("")
	if err != nil || !strings.HasSuffix(root["officeDocument"], ".xml") {
		return nil, ErrOtherWorkbook
	}
	return w.sheets(root["officeDocument"])
}

func (w *workbook) sheets(mainPart string) ([]Sheet, error) {
	var book workbookPart
	if err := w.decode(mainPart, &book); err != nil {
		return nil, err
	}
	if len(book.Sheets) == 0 {
		return nil, ErrOtherWorkbook
	}
	w.uncalculated = book.Calculation.OnLoad
	links, err := w.linksOf(mainPart)
	if err != nil {
		return nil, err
	}
	if part, ok := links["sharedStrings"]; ok {
		if err := w.readSharedStrings(part); err != nil {
			return nil, err
		}
	}
	if part, ok := links["styles"]; ok {
		var styles stylesPart
		if err := w.decode(part, &styles); err != nil {
			return nil, err
		}
		w.formats = styles.formats()
	}
	var sheets []Sheet
	seen := map[string]bool{}
	for _, s := range book.Sheets {
		part := links[s.ID]
		if seen[part] { // one part read again and again would get round the limit
			return nil, ErrDamagedWorkbook
		}
		seen[part] = true
		sheets = append(sheets, Sheet{Name: s.Name, Hidden: s.State != "" && s.State != "visible", Rows: w.rows(part)})
	}
	return sheets, nil
}

// linksOf returns the names of the parts that a part refers to, both by their
// ids and by their types, such as "styles".
func (w *workbook) linksOf(part string) (map[string]string, error) {
	folder, name := path.Split(part)
	var listed relationships
	if err := w.decode(folder+"_rels/"+name+".rels", &listed); err != nil {
		return nil, err
	}
	links := map[string]string{}
	for _, link := range listed.All {
		target, absolute := strings.CutPrefix(link.Target, "/")
		if !absolute {
			target = path.Join(folder, target)
		}
		links[link.ID], links[path.Base(link.Type)] = target, target
	}
	return links, nil
}

// open returns a decoder of a part. The zip is in memory, so nothing needs closing.
func (w *workbook) open(part string) (*xml.Decoder, error) {
	file, ok := w.parts[strings.ToLower(part)]
	if !ok {
		return nil, ErrDamagedWorkbook
	}
	content, err := file.Open()
	if err != nil {
		return nil, ErrDamagedWorkbook
	}
	return xml.NewDecoder(content), nil
}

func (w *workbook) decode(part string, into any) error {
	decoder, err := w.open(part)
	if err != nil {
		return err
	}
	if decoder.Decode(into) != nil {
		return ErrDamagedWorkbook
	}
	return nil
}

// each calls visit at the start of every element of a part that has the given name.
func (w *workbook) each(part, name string, visit func(*xml.Decoder, *xml.StartElement) error) error {
	decoder, err := w.open(part)
	if err != nil {
		return err
	}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return ErrDamagedWorkbook
		}
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == name {
			if err := visit(decoder, &start); err != nil {
				return err
			}
		}
	}
}

func (w *workbook) readSharedStrings(part string) error {
	return w.each(part, "si", func(decoder *xml.Decoder, start *xml.StartElement) error {
		var text richText
		if decoder.DecodeElement(&text, start) != nil {
			return ErrDamagedWorkbook
		}
		w.sharedStrings = append(w.sharedStrings, text.String())
		return nil
	})
}
