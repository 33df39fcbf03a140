package lang

// grammars are model-written. They hold the regular cases only, and leave out an
// ending that mostly makes another word, as Spanish O>A would make CASA of CASO.
var grammars = map[string]grammarDefinition{
	"en": {
		articles: "the a an to",
		endings:  "s s> ed ing e>ed e>ing y>ies y>ied ies>y s>ses x>xes z>zes ch>ches sh>shes o>oes f>ves fe>ves",
		derived:  "y er ers est ly e>er e>ers e>y",
		stems:    englishStems,
	},
	"es": {
		articles: "el la los las un una unos unas",
		endings:  "s es s> es> z>ces ces>z",
		derived: "o>ito a>ita ar>a ar>an ar>amos ar>ando ar>ado er>e er>en er>emos er>iendo er>ido " +
			"ir>e ir>en ir>imos ir>iendo ir>ido arse>a arse>ar",
	},
	"fr": {
		articles: "le la les l un une des du de se s",
		endings:  "s s> au>aux eu>eux ou>oux ux>u al>aux aux>al",
		derived:  "e es er>e er>es er>ent er>ons er>ez er>ant ir>it ir>is ir>issent eux>euse",
	},
	"de": {
		articles: "der die das den dem ein eine einen zu sich",
		endings:  "e en er ern es s e>en en>e",
		derived:  "n em chen in innen en>t en>st en>et en>te",
		stems:    germanStems,
	},
	"pt": {
		articles: "o a os as um uma uns umas",
		endings:  "s s> r>res z>zes ão>ães l>is m>ns",
		derived:  "ão>ões o>inho a>inha ar>a ar>am ar>amos ar>ando ar>ado er>e er>em er>endo er>ido ir>e ir>em ir>indo ir>ido",
	},
	"it": {
		articles: "il lo la l i gli le un uno una",
		endings:  "o>i a>e e>i co>chi go>ghi ca>che ga>ghe io>i",
		derived:  "are>a are>ano are>ando are>ato ere>e ere>ono ere>endo ire>e ire>ono ire>ito",
	},
	"nl": {articles: "de het een t te zich", endings: "s en e je jes tje tjes", derived: "en>t en>te en>de", stems: dutchStems}, //nolint:misspell // Dutch
	"sv": {articles: "en ett att", endings: "s en et ar er arna erna a>an a>or a>orna e>en e>ar a>ar a>er a>ade"},
	"da": {articles: "en et at", endings: "s e en et er ene erne e>en e>et e>er e>erne e>ede", stems: doubledStems},
	"nb": {articles: "en ei et å", endings: "s a en et er ene e>en e>et e>er e>ene e>a", stems: doubledStems},
	"ca": {articles: "el la els les l un una uns unes", endings: "s s> a>es ca>ques ga>gues s>sos x>xos"},
	"ro": {articles: "un o niște a", endings: "ul ului i ii ilor uri urile le ă>a ă>e ă>i ă>ele e>ea e>i"},
	"hu": {articles: "a az egy", endings: "k ok ak ek ök t ot at et öt nak nek ban ben val vel ja je"},
	"tr": {articles: "bir", endings: "lar ler ları leri ı i u ü yı yi ya ye da de dan den ın in nın nin sı si"},
	"el": {
		articles: "ο η το οι τα ένας μια ένα να",
		endings:  "ς ος>ο ος>οι ος>ου ος>ους ος>ων α>ες η>ες ας>α ας>ες ης>η ης>ες ο>α ο>ου ι>ια ι>ιου ω>ει ω>ουν",
	},
	"ru": {endings: "а у ом е ы и ов ам ами ах а>ы а>и а>у а>е а>ой а>ам а>ами а>ах я>и я>ю я>е о>а о>у о>ом ь>и ь>я ь>ю ть>ет ть>ют ть>т ть>л"},
	"uk": {endings: "а у ом і и ів ам ами ах а>и а>і а>у а>ою а>ам а>ами я>і я>ю о>а о>у о>ом ь>і ь>я ти>є ти>ють ти>в"},
	"bg": {endings: "ът а та то те и ите ове овете а>и а>ите о>а о>ата"},
	"pl": {endings: "a u y i em ów om ami ach a>y a>i a>ę a>ą a>ami a>ach o>a o>u o>em ać>a ać>ają"},
	"cs": {endings: "a u y i e em ům ech ové a>y a>u a>ou a>e a>ami o>a o>u o>em at>á at>ají"},
	"sk": {endings: "a u y i e om ov och mi a>y a>u a>ou a>e a>ami o>a o>u o>om ať>á ať>ajú"},
	"sl": {endings: "a u i e om ov ih a>e a>i a>o a>ami o>a o>u o>om ti>m ati>a"},
	"hr": {endings: "a u i e om ovi ima a>e a>i a>u a>om a>ama o>a o>u o>om ti>m ati>a"},
	"fi": {endings: "t n a ä ssa ssä sta stä lla llä lle lta ltä nen>set nen>sen"},
	"et": {endings: "d t l s ga le st id de ed ad ud"},
	"lt": {endings: "as>ai as>o as>ą as>ui as>ų is>iai is>io is>į a>os a>ą a>ai a>ų ė>ės ė>ę ė>ių us>ų us>aus"},
	"id": {endings: "nya ku mu", derived: "an kan"},
	"ar": {prefixes: "ال وال بال لل", endings: "ات ان ون ين ي ها ة>ات ة>تي ة>تان"},
	"he": {prefixes: "ה וה", endings: "ים ות ה>ות ה>ת"},
	"fa": {endings: "ها های ان ی"},
}
