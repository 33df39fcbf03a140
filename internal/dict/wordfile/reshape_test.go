package wordfile_test

import (
	"strings"
	"testing"
)

func TestListsLaidOutForTheEye(t *testing.T) {
	checkReadings(t, []reading{
		{"two lists side by side", "Word\tClue\t\tWord\tClue\nfig\tSweet\t\towl\tHoots\nkiwi\tHairy\n", "FIG=Sweet/KIWI=Hairy/OWL=Hoots"},
		{"numbered lists side by side", "No,Word,No,Word\n1,fig,3,owl\n2,kiwi,4,\n", "FIG/KIWI/OWL"},
		{"a column for each week", "Week 1,Week 2\ncat,ship\ndog,shop\nhat,\n", "CAT@Week 1/DOG@Week 1/HAT@Week 1/SHIP@Week 2/SHOP@Week 2"},
		{"long lists side by side", "Word,Clue,Word,Clue\nfig,Sweet,owl,Hoots\n" + strings.Repeat("kiwi,Hairy,hen,Clucks\n", 1100), "FIG=Sweet/OWL=Hoots/KIWI=Hairy/HEN=Clucks"},
		{"the sides of a card", "Side 1,Side 2\ncat,gato\ndog,perro\nhen,gallina\n", "CAT=gato/DOG=perro/HEN=gallina"},
		{"sections in a table", "Word\tClue\nPets\ncat\tPurrs\n\nFruit\nfig\tSweet\n", "CAT=Purrs@Pets/FIG=Sweet@Fruit"},
		{"words with no clue", "Word\tClue\ndog\ncat\tPurrs\nkiwi\nfig\tSweet\n", "DOG/CAT=Purrs/KIWI/FIG=Sweet"},
		{"cards on one line", "fig,a fruit;owl,a bird;oak,a tree;", "FIG=a fruit/OWL=a bird/OAK=a tree"},
		{"words on one line", "fig,kiwi;owl,hen,jay;oak,elm", "FIG/KIWI/OWL/HEN/JAY/OAK/ELM"},
		{"a title of two cells", "Class 7B\t\tMrs Jones\n\nSpanish\tEnglish\tTopic\nperro\tdog\tPets\n", "PERRO=dog@Pets"},
		{"long names", "Key term\tWhat it means\tMy picture\nnucleus\tControls the cell\ngravity\tPulls down\n", "NUCLEUS=Controls the cell/GRAVITY=Pulls down"},
		{"a worksheet's top", "Name: ____ Date: ____\nList 7\n1. candid - honest\n2. elated - very happy\n3. swift - fast\n", "CANDID=honest/ELATED=very happy/SWIFT=fast"},
	})
}

func TestFormsAsOtherLanguagesWriteThem(t *testing.T) {
	checkReadings(t, []reading{
		{"French endings", "heureux, -euse\thappy\nacteur, -trice\tactor\n", "HEUREUX~HEUREUSE=happy/ACTEUR~ACTRICE=actor"},
		{"a German ending", "Polizist, -innen\tofficer\nFreundin, -nen\tfriend\n", "POLIZIST~POLIZISTINNEN=officer/FREUNDIN~FREUNDINNEN=friend"},
		{"two articles", "el/la estudiante\tstudent\nder/die Angestellte\tclerk\n", "EL ESTUDIANTE~LA ESTUDIANTE=student/DER ANGESTELLTE~DIE ANGESTELLTE=clerk"},
		{"an Arabic comma", "بيت، منزل\thouse\nقلم\tpen\n", "بيت~منزل=house/قلم=pen"},
	})
}
