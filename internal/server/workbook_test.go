package server_test

import (
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"hangmand/internal/limit"
	"hangmand/internal/server/servertest"
	"hangmand/internal/wire"
)

func postWorkbook(n *servertest.Node, sheets string) answer {
	recorder := httptest.NewRecorder()
	n.Server.ServeHTTP(recorder, httptest.NewRequest("POST", "/api/workbook", strings.NewReader(`{"sheets":[`+sheets+`]}`)))
	return answer{status: recorder.Code, header: recorder.Header(), body: recorder.Body.String()}
}

func TestAWorkbookKeepsTextAsText(t *testing.T) {
	withNode(t, nil, func(t *testing.T, n *servertest.Node) {
		got := postWorkbook(n, `{"name":"Élèves","rows":[["=1+1","1/3","_x0041_ <&>"],["Zoë",null,7]]},{"name":"Sheet1","rows":[["007"]]}`)
		book, err := excelize.OpenReader(strings.NewReader(got.body))
		if err != nil || !strings.HasSuffix(got.header.Get("Content-Type"), "spreadsheetml.sheet") {
			t.Fatalf("got %d, %v: %.100s", got.status, err, got.body)
		}
		defer book.Close()
		for sheet, want := range map[string][][]string{"Élèves": {{"=1+1", "1/3", "_x0041_ <&>"}, {"Zoë", "", "7"}}, "Sheet1": {{"007"}}} {
			if rows, err := book.GetRows(sheet); !reflect.DeepEqual(rows, want) {
				t.Errorf("%s has %q, %v", sheet, rows, err)
			}
		}
		for cell, want := range map[string]excelize.CellType{"A1": excelize.CellTypeInlineString, "C2": excelize.CellTypeUnset} {
			if kind, _ := book.GetCellType("Élèves", cell); kind != want {
				t.Errorf("%s is of type %v", cell, kind)
			}
		}
	})
}

func TestAWorkbookIsBoundedAndCharged(t *testing.T) {
	const sheet = `{"name":"A","rows":[]}`
	withNode(t, nil, func(t *testing.T, n *servertest.Node) {
		for sheets, cause := range map[string]string{
			"":                                   "1 to 4",
			strings.Repeat(sheet+",", 4) + sheet: "1 to 4",
			sheet + "," + sheet:                  "a name of its own",
			`{"name":"a/b"}`:                     "sheet can not contain",
			`{"name":"A","rows":[[{}]]}`:         "a string, a number or null",
			`{"name":"A","rows":[` + strings.Repeat("[],", 50_000) + `[]]}`: "50000 cells",
		} {
			if got := decoded[wire.Notice](t, postWorkbook(n, sheets), 400); !strings.Contains(got.Message, cause) {
				t.Errorf("%.40s: got %+v", sheets, got)
			}
		}
	})
	withNode(t, limits(limit.Config{Uploads: limit.Rate{Count: 1, Period: time.Hour}}), func(t *testing.T, n *servertest.Node) {
		if first, second := postWorkbook(n, sheet).status, postWorkbook(n, sheet).status; first != 200 || second != 429 {
			t.Errorf("got %d, and then %d", first, second)
		}
	})
}
