package sheet

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/numgames/numgames/pkg/golden"
)

// A role is what a column's title says that it holds. Those from idRole to
// justNameRole can name a player, from the least likely to the most.
type role int

const (
	unknownRole  role = iota
	idRole            // "student id", "email"
	playerRole        // "player", "team"
	nameRole          // "what is your name?"
	justNameRole      // "name"
	numberRole
	roundRole    // "round"
	oneRoundRole // "round 3"
	asideRole    // "timestamp", "points"
)

// The vocabulary of titles, in English and both kinds of Chinese. English
// matches whole words, and Chinese any part of a title.
const (
	justNames = "name|names|full name|your name|player name|student name|姓名|名字|你的姓名|您的姓名"
	names     = "name|nickname|fullname|playername|studentname|surname|姓名|名字|昵称|暱稱|大名"
	players   = "player|players|student|participant|person|who|team|bot|玩家|学生|學生|同学|同學|选手|選手|参与者|參與者|参赛|參賽|队名|隊名|名称|名稱"
	ids       = "id|student number|student no|player number|email|mail|user|username|学号|學號|座号|座號|工号|编号|編號|邮箱|邮件|郵件|用户|使用者"
	guesses   = "guess|guesses|pick|choice|choose|answer|bid|estimate|prediction|猜|答案|数字|數字|数值|數值"
	numbers   = "number|numbers|num|value|values|entry|first|second|数|數"
	seconds   = "second|nd|two|another|other|b|y|二|另"
	rounds    = "round|rounds|round number|round no|round id|轮|輪|轮次|輪次|轮数|輪數|回合|回合数|回合數|第几轮|第幾輪|局|局数|局數"
	asides    = "timestamp|time|date|submitted|duration|ip|source|no|row|index|serial|seat|phone|age|year|class|section|group|batch|grade|" +
		"score|points|total|rank|comment|comments|note|notes|时间|時間|日期|来源|來源|序号|序號|电话|電話|手机|手機|年龄|年齡|" +
		"班级|班級|组别|組別|分数|分數|得分|总分|總分|积分|積分|次数|次數|排名|名次|备注|備註"
	gameNames = "golden point|黄金点|黃金點"
	points    = "golden|g|" + gameNames
	sums      = "total|totals|grand total|sum|average|合计|合計|总计|總計|总和|總和|平均|平均值|平均数|平均數"
	captions  = "round|results|responses|class|游戏|遊戲|轮|輪|回合|班|结果|結果"
)

var roundNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:\b(?:round|r)|回合|轮次|輪次)[ _#-]*(\d+)|第 *([\d一二三四五六七八九十]+) *(?:轮|輪|回合|局)|^(\d+)$`)
})

// A title is the words of a header cell in lower case, with a space on each
// side of every word, and no digits or punctuation.
type title string

func newTitle(cell string) title {
	var words strings.Builder
	previous := ' '
	for _, r := range golden.NameKey(cell) {
		if !unicode.IsLetter(r) {
			r = ' '
		}
		if (r < utf8.RuneSelf) != (previous < utf8.RuneSelf) {
			words.WriteByte(' ')
		}
		words.WriteRune(r)
		previous = r
	}
	return title(" " + strings.Join(strings.Fields(words.String()), " ") + " ")
}

func (t title) is(vocabulary string) bool {
	return strings.Contains("|"+vocabulary+"|", "|"+strings.TrimSpace(string(t))+"|")
}

func (t title) has(vocabulary string) bool {
	for word := range strings.SplitSeq(vocabulary, "|") {
		if word[0] < utf8.RuneSelf {
			word = " " + word + " "
		}
		if strings.Contains(string(t), word) {
			return true
		}
	}
	return false
}

// isLabel tells a short label from a form's question, which may mention
// players, points and rounds while asking for a number.
func (t title) isLabel() bool {
	return strings.Count(string(t), " ") <= 4 && len(t) <= 30
}

func roleOf(cell string) role {
	t := newTitle(cell)
	switch {
	case t.is(justNames):
		return justNameRole
	case t.has(names):
		return nameRole
	case roundOf(cell) != "" && (!t.has(asides) || t.has(guesses)):
		return oneRoundRole
	case t.is(rounds):
		return roundRole
	case t.has(guesses):
		return numberRole
	case t.has(ids):
		return idRole
	case t.is(points), cell == "#", t.has(asides) && (t.isLabel() || !t.has(numbers)):
		return asideRole
	case t.has(numbers), t.is("x|y"):
		return numberRole
	case t.has(players):
		return playerRole
	}
	return unknownRole
}

// roundOf returns the round that a title such as "Round 3" or "第三轮" names.
func roundOf(cell string) string {
	match := roundNumber().FindStringSubmatch(golden.NameKey(cell))
	if match == nil {
		return ""
	}
	return strings.Join(match[1:], "")
}

func (r role) namesPlayer() bool { return idRole <= r && r <= justNameRole }
func (r role) holdsNumber() bool { return r == numberRole || r == oneRoundRole }
