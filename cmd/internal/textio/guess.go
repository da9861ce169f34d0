package textio

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
)

// familiar holds characters frequent in names and table headers, in both scripts.
// Many byte pairs are a common character in GB18030 and in Big5 alike; these tip the scale.
const familiar = "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾肖蕭田董袁潘于" +
	"蒋蔣蔡余杜叶葉程苏蘇魏吕呂丁任沈姚卢盧姜崔钟鍾谭譚陆陸汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛段雷侯龙史陶黎贺顾毛郝龚邵万钱洪賴莊" +
	"小大明华華伟偉芳娜敏静靜丽麗强強磊军軍洋勇艳杰傑娟涛超秀霞平刚英文玉兰红紅建国國志俊美雅婷怡君宇浩欣佳家豪宏淑惠玲子晨博波斌丹飞峰海辉慧" +
	"一二三四五六七八九十甲乙丙姓名学學号號数數字玩轮輪次回合第时時间間提交答案序黄金点點独獨题題目难難度班级級同生老师師"

// guess picks the encoding of a sample that holds more than ASCII. The rival
// is another that reads the sample as plausibly, or Auto if there is none.
func guess(sample []byte) (best, rival Encoding) {
	if text := string(sample); utf8.ValidString(text) {
		if isAccidentalUTF8(text) && plausibility(sample, GB18030) > 0 {
			return GB18030, Auto
		}
		return UTF8, Auto
	}
	best, bestScore := UTF8, plausibility(sample, UTF8)
	for _, e := range []Encoding{GB18030, Big5, Windows1252} {
		switch score := plausibility(sample, e); {
		case score > bestScore:
			best, rival, bestScore = e, Auto, score
		case score == bestScore && rival == Auto:
			rival = e
		}
	}
	return best, rival
}

// isAccidentalUTF8 spots the few Chinese names whose GB18030 bytes are valid
// UTF-8 too: read that way, they are a jumble of two-byte alphabets.
func isAccidentalUTF8(text string) bool {
	alphabets := []*unicode.RangeTable{unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Armenian, unicode.Hebrew, unicode.Arabic}
	jumbled, previous := false, -1
	for _, r := range text {
		if r >= 0x800 {
			return false
		}
		current := -1
		if r >= 0xc0 {
			current = slices.IndexFunc(alphabets, func(alphabet *unicode.RangeTable) bool { return unicode.Is(alphabet, r) })
		}
		jumbled = jumbled || previous >= 0 && current >= 0 && current != previous
		previous = current
	}
	return jumbled
}

// plausibility scores how much the sample, read in e, looks like something a person wrote.
func plausibility(sample []byte, e Encoding) int {
	const enough = 4096 // characters outside ASCII
	text := []rune(" " + e.decode(sample) + " ")
	encoder := e.codec().NewEncoder()
	score, judged := 0, 0
	for i := 1; i < len(text)-1 && judged < enough; i++ {
		r := text[i]
		if r < utf8.RuneSelf {
			continue
		}
		judged++
		afterLatin, beforeLatin := isASCIILetter(text[i-1]), isASCIILetter(text[i+1])
		inLatinWord, amidLatinWord := afterLatin || beforeLatin, afterLatin && beforeLatin
		switch {
		case r == utf8.RuneError || !unicode.IsGraphic(r):
			score -= 10
		case e == Windows1252 && inLatinWord && unicode.IsLetter(r) && (text[i-1] < utf8.RuneSelf || text[i+1] < utf8.RuneSelf):
			score++
		case e == Windows1252:
			score -= 3
		case strings.ContainsRune(familiar, r):
			score += 5
		case e == UTF8, isWidePunctuation(r):
			score += 3
		case !unicode.Is(unicode.Han, r):
			score -= 2
		case isEveryday(r, e, encoder) && !amidLatinWord:
			score += 3
		}
	}
	return score
}

func isASCIILetter(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }

// isWidePunctuation covers box drawing, CJK punctuation and full-width forms.
func isWidePunctuation(r rune) bool {
	return r >= 0x2500 && r <= 0x257f || r >= 0x3000 && r <= 0x301f || r >= 0xff01 && r <= 0xff5e
}

// isEveryday reports whether r lies in the block that the encoding keeps for common characters.
func isEveryday(r rune, e Encoding, encoder *encoding.Encoder) bool {
	code, err := encoder.String(string(r))
	if err != nil || len(code) != 2 {
		return false
	}
	if e == Big5 {
		return code >= "\xa4\x40" && code <= "\xc6\x7e"
	}
	return code >= "\xb0\xa1" && code <= "\xd7\xf9" && code[1] >= 0xa1
}
