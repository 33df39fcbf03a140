package web

import "testing"

func TestANewCatalogueIsServedWithItsGapsFilledInEnglish(t *testing.T) {
	loaded := mustLoad(t, map[string]string{
		"main.js":               `console.log("app.loading", "app.tooOld", "n")`,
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

func TestMessagesThatOnlyALazyModuleSaysAreLeftForLater(t *testing.T) {
	loaded := mustLoad(t, map[string]string{
		"main.js":               "console.log('a.plain', `b.${location.hash}.how`); import('./screens/home.js'); import('./dialog.js')",
		"screens/home.js":       `console.log("a.home")`,
		"dialog.js":             `console.log("a.dialog")`,
		"i18n/messages/en.json": `{"a.plain": "1", "b.built.how": "2", "a.home": "3", "a.dialog": "4"}`,
	})
	for name, want := range map[string]string{
		"messages/en.js":       `export default{"a.home":"3","a.plain":"1","b.built.how":"2"}`,
		"messages/en.later.js": `export default{"a.dialog":"4"}`,
	} {
		if got := string(loaded.assets[name].Plain); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
}
