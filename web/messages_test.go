package web

import "testing"

func TestANewCatalogueIsServedWithItsGapsFilledInEnglish(t *testing.T) {
	loaded := mustLoad(t, map[string]string{
		"main.js":               "",
		"i18n/messages/en.json": `{"app.loading": "Wait", "app.tooOld": "Old", "n": {"one": "a cat", "other": "cats"}}`,
		"i18n/messages/eo.json": `{"app.tooOld": "Malnova", "n": "katoj"}`,
	})
	const want = `export default{"app.loading":"Wait","app.tooOld":"Malnova","n":"katoj"}`
	if got := string(loaded.assets["messages/eo.js"].Plain); got != want {
		t.Errorf("the catalogue is %s, want %s", got, want)
	}
	if got := loaded.languages["eo"]; got.Loading != "Wait" || got.TooOld != "Malnova" {
		t.Errorf("the page would say %q and %q", got.Loading, got.TooOld)
	}
}
