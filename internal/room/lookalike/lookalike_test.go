package lookalike_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hangmand/internal/room/lookalike"
)

func resemble(a, b string) bool { return lookalike.Of(a).Resembles(lookalike.Of(b)) }

func TestImitationsResembleTheirName(t *testing.T) {
	for _, imitation := range []string{
		"Ms Ꮪmith", "ms ꮪmith", "Ms ꓢmith", "Μs Ѕmіth", "Ms Smitհ", "ms srnith", "𝐌𝐬 𝐒𝐦𝐢𝐭𝐡", "Ⓜs Smith",
		"Ms Smith.", "Ms. Smith", "Ms_Smith", "'Ms Smith'", "Ms Smith!", "Ms Smith´", "Ms Smith~", "Ms Smithꓸ", "Ms Smithʼ", "Ms Smith…", "Ms Smith٠",
		"Ms Smith 👑", "👩\u200d🏫 Ms Smith", "Ms Smith (teacher)", "Ms Smith · hоst",
	} {
		if !resemble("Ms Smith", imitation) {
			t.Errorf("%q passes beside Ms Smith", imitation)
		}
	}
	for imitation, name := range map[string]string{"Jaϲk": "Jack", "SMlTH": "SMITH", "SM1TH": "SMITH", "SM|TH": "SMITH", "0tto": "Otto"} {
		if !resemble(name, imitation) {
			t.Errorf("%q passes beside %s", imitation, name)
		}
	}
}

func TestOrdinaryNamesStayApart(t *testing.T) {
	names := strings.Split("Ana,Anna,Anya,Анна,Άννα,Sam,Sam 1,Sam 2,Sam 10,Sami,Sam B,Sam 🙂,Jose,José,Zoe,Zoë,Lia,Ila,Lila,Ali,Eli,"+
		"Soren,Søren,Lukasz,Łukasz,Мария,Марина,Май,Маи,דן,דני,דנה,علي,عمر,عمرو,حسن,حسين,민아,미나,민수,ユリ,ユーリ,ゆり,李明,李朋,राम,रमा,"+
		"Host,Teacher,Prof. Oak,Oak,:),:(,???,👑,🎓,👍🏻,👍🏿,🏴,🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F", ",")
	for i, a := range names {
		for _, b := range names[:i] {
			if resemble(a, b) {
				t.Errorf("%q is taken for %q", a, b)
			}
		}
	}
}

func TestBadges(t *testing.T) {
	for _, test := range []struct {
		name      string
		tag, rank bool
	}{
		{"Bo (host)", true, true}, {"Bo [TEACHER]", true, true}, {"Bo · Lehrkraft", true, true}, {"Bo ・ hôte", true, true},
		{"Bo ᐧ host", true, true}, {"（hоst）Bo", true, true}, {"Bo - h o s t", true, true},
		{"Bo (insegnante)", true, true}, {"Bo (учительница)", true, true}, {"Bo (guru)", true, true}, {"Bo - guru", true, true},
		{"Bo-host", true, true}, {"Opettaja", false, true},
		{"Teacher", false, true}, {"Bo 👑", false, true}, {"👩🏽\u200d🏫", false, true},
		{"Bo", false, false}, {"Ghost", false, false}, {"Bo (ghost)", false, false}, {"Prof. Oak", false, false},
		{"Teacher's pet", false, false}, {"Mary-Jo", false, false}, {"🏫", false, false},
	} {
		if tag, rank := lookalike.HasTag(test.name), lookalike.ClaimsRank(test.name); tag != test.tag || rank != test.rank {
			t.Errorf("%q: tag %t and rank %t, want %t and %t", test.name, tag, rank, test.tag, test.rank)
		}
	}
}

func TestEveryBadgeOfThePageIsKnown(t *testing.T) {
	catalogues, err := filepath.Glob("../../../web/app/i18n/messages/*.json")
	if err != nil || len(catalogues) < 30 {
		t.Fatalf("found %d catalogues: %v", len(catalogues), err)
	}
	for _, path := range catalogues {
		var badges struct {
			Host    string `json:"player.host"`
			Teacher string `json:"player.teacher"`
		}
		data, err := os.ReadFile(path)
		if err == nil {
			err = json.Unmarshal(data, &badges)
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, badge := range []string{badges.Host, badges.Teacher} {
			for _, name := range []string{"Bo (" + badge + ")", "Bo · " + badge} {
				if badge != "" && !lookalike.HasTag(name) { // one that is not translated shows in English
					t.Errorf("%s: %q passes; add the badge to titles.txt", filepath.Base(path), name)
				}
			}
		}
	}
}

func TestFirstNamesClaimNoRank(t *testing.T) {
	const names = "Guru,Lider,Líder,Sri-Guru,Anne-Guru,Guro,Gury,Oda,Tuan,Tuấn,Vera,Bert,Gert,Vart,Ward,Horst,Hosea,Jeff," +
		"Mestan,Tanya,Tanar,Taner,Tanio,Gazi,Vedran,Mora,מור,מוריה,אורה,مسلم,معز,Ведана,Jean-Luc"
	for name := range strings.SplitSeq(names, ",") {
		if lookalike.ClaimsRank(name) {
			t.Errorf("%q is taken for a badge", name)
		}
	}
}
