package textio

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// familiar holds characters frequent in names and table headers, in both scripts.
// Many byte pairs are a common character in GB18030 and in Big5 alike; these tip the scale.
const familiar = "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾肖蕭田董袁潘于" +
	"蒋蔣蔡余杜叶葉程苏蘇魏吕呂丁任沈姚卢盧姜崔钟鍾谭譚陆陸汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛段雷侯龙史陶黎贺顾毛郝龚邵万钱洪賴莊" +
	"小大明华華伟偉芳娜敏静靜丽麗强強磊军軍洋勇艳杰傑娟涛超秀霞平刚英文玉兰红紅建国國志俊美雅婷怡君宇浩欣佳家豪宏淑惠玲子晨博波斌丹飞峰海辉慧" +
	"一二三四五六七八九十甲乙丙姓名学學号號数數字玩轮輪次回合第时時间間提交答案序黄金点點独獨题題目难難度班级級同生老师師"

// A GuessReporter is an input that tells the user when its encoding had to be
// guessed. The sample is some of its text, as it was read.
type GuessReporter interface {
	ReportGuess(e Encoding, sample string)
}

func reportGuess(src io.Reader, e Encoding, text string) {
	if reporter, ok := src.(GuessReporter); ok && e != UTF8 {
		reporter.ReportGuess(e, sampleOf(text))
	}
}

// sampleOf returns the first few words of text that are not plain ASCII, or else its start.
func sampleOf(text string) string {
	const mostWords, mostRunes = 3, 24
	text = text[:min(len(text), evidenceBytes)]
	var words []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`,;|"`, r) }) {
		if utf8.RuneCountInString(word) < len(word) && len(words) < mostWords {
			words = append(words, word)
		}
	}
	if len(words) == 0 {
		words = strings.Fields(text)
	}
	return fmt.Sprintf("%.*s", mostRunes, strings.Join(words, " "))
}

// A candidate is an encoding, and how well it reads a sample.
type candidate struct {
	Encoding
	score, characters int // of those outside ASCII
}

// What a character adds to the score of an encoding.
const (
	familiarScore = 5
	usualScore    = 3
	oddScore      = -3
	invalidScore  = -10
)

// guess returns the two encodings that read a sample best. Valid UTF-8 is UTF-8.
func guess(sample []byte) (best, second candidate) {
	if utf8.Valid(sample) {
		return candidate{Encoding: UTF8}, candidate{}
	}
	ranked := []candidate{rate(sample, UTF8), rate(sample, GB18030), rate(sample, Big5), rate(sample, Windows1252)}
	slices.SortStableFunc(ranked, func(a, b candidate) int { return b.score - a.score })
	return ranked[0], ranked[1]
}

// rate scores how much the sample, read in e, looks like something a person wrote.
func rate(sample []byte, e Encoding) candidate {
	const enough = 4096
	text := []rune(" " + e.decode(sample) + " ")
	encoder := e.codec().NewEncoder()
	c := candidate{Encoding: e}
	for i := 1; i < len(text)-1 && c.characters < enough; i++ {
		before, r, after := text[i-1], text[i], text[i+1]
		switch {
		case r < utf8.RuneSelf:
			continue
		case r == utf8.RuneError || !unicode.IsGraphic(r):
			c.score += invalidScore
		case e == UTF8:
			c.score += familiarScore // other text seldom forms a valid sequence
		case e == Windows1252:
			c.score += rateWestern(before, r, after)
		default:
			code, _ := encoder.String(string(r)) // a character with no code scores as a rare one
			c.score += rateChinese(before, r, after, code, e)
		}
		c.characters++
	}
	return c
}

// rateWestern expects an accented letter beside a plain one, and no capital inside a word.
func rateWestern(before, r, after rune) int {
	switch {
	case unicode.IsUpper(r) && unicode.IsLower(before):
		return oddScore
	case unicode.Is(unicode.Latin, r) && r >= 'À' && (isASCIILetter(before) || isASCIILetter(after)):
		return usualScore
	case strings.ContainsRune("‘’´“”«»–—…•€£°ºªàé\u00a0", r) && before < utf8.RuneSelf && after < utf8.RuneSelf:
		return usualScore
	}
	return oddScore
}

// rateChinese expects a common character that is not part of a Latin word. Read
// as Chinese, the "Án" of "Ángel" is one character whose code ends in a letter.
func rateChinese(before, r, after rune, code string, e Encoding) int {
	tookLetter := len(code) == 2 && isASCIILetter(rune(code[1]))
	switch inLatinWord := isASCIILetter(before) || isASCIILetter(after); {
	case isWidePunctuation(r), e == GB18030 && inLatinWord && (unicode.Is(unicode.Latin, r) || r == '’'):
		return usualScore
	case !unicode.Is(unicode.Han, r):
		return oddScore
	case inLatinWord && tookLetter, isASCIILetter(before) && isASCIILetter(after):
		return 0
	case strings.ContainsRune(familiar, r):
		return familiarScore
	case !isEveryday(code, e):
		return 0
	case isASCIILetter(before) && unicode.IsLower(before):
		return 1
	}
	return usualScore
}

func isASCIILetter(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }

// isWidePunctuation covers box drawing, CJK punctuation and full-width forms.
func isWidePunctuation(r rune) bool {
	return r >= 0x2500 && r <= 0x257f || r >= 0x3000 && r <= 0x301f || r >= 0xff01 && r <= 0xff5e
}

// isEveryday reports whether a code lies in the block that the encoding keeps for common characters.
func isEveryday(code string, e Encoding) bool {
	if len(code) != 2 {
		return false
	}
	if e == Big5 {
		return code >= "\xa4\x40" && code <= "\xc6\x7e"
	}
	return code >= "\xb0\xa1" && code <= "\xd7\xf9" && code[1] >= 0xa1
}
