package sheet

// A vocabulary is words and phrases in lower case, in English and both kinds of
// Chinese. English ones match whole words, and Chinese ones any part of a text.
type vocabulary []string

// The titles of columns.
var (
	justNames = vocabulary{
		"name", "names", "full name", "your name", "player name", "student name", "participant label",
		"姓名", "名字", "你的姓名", "您的姓名", "真实姓名", "真實姓名", "学生姓名", "學生姓名",
	}
	names = vocabulary{"name", "fullname", "playername", "studentname", "surname", "姓名", "名字", "大名"}
	// nameParts are joined if a table has two of them.
	nameParts = vocabulary{"first name", "given name", "last name", "family name", "surname"}
	players   = vocabulary{
		"player", "players", "student", "participant", "person", "who", "team", "bot", "nickname",
		"玩家", "学生", "學生", "同学", "同學", "选手", "選手", "参与者", "參與者", "参赛", "參賽", "队名", "隊名", "名称", "名稱", "昵称", "暱稱",
	}
	studentIDs = vocabulary{
		"student id", "studentid", "student number", "student no", "sis id", "sis user id", "sid", "matriculation", "roll number", "roll no",
		"学号", "學號", "学生证", "學生證", "工号", "工號",
	}
	// accounts can stand in for names in a table that has none.
	accounts = vocabulary{
		"id", "player number", "email", "mail", "user", "username", "participant code",
		"座号", "座號", "编号", "編號", "邮箱", "邮件", "郵件", "用户", "使用者",
	}
	guesses = vocabulary{
		"guess", "guesses", "pick", "choice", "choose", "answer", "bid", "estimate", "prediction",
		"猜", "答案", "数字", "數字", "数值", "數值", "预测", "預測", "估计", "估計",
	}
	numbers = vocabulary{"number", "numbers", "num", "value", "values", "entry", "first", "second", "数", "數"}
	// seconds mark the second of a player's two numbers.
	seconds = vocabulary{"second", "nd", "two", "another", "other", "b", "y", "二", "另"}
	rounds  = vocabulary{
		"round", "rounds", "round number", "round no", "round id", "subsession round number",
		"轮", "輪", "轮次", "輪次", "轮数", "輪數", "回合", "回合数", "回合數", "第几轮", "第幾輪", "局", "局数", "局數",
	}
	// numerals spell the numbers of rounds, from 1.
	numerals = [...]vocabulary{
		{"one", "first", "一"}, {"two", "second", "二"}, {"three", "third", "三"}, {"four", "fourth", "四"}, {"five", "fifth", "五"},
		{"six", "sixth", "六"}, {"seven", "seventh", "七"}, {"eight", "eighth", "八"}, {"nine", "ninth", "九"}, {"ten", "tenth", "十"},
	}
	// weeks say which round a row belongs to in a table that has no round column.
	weeks = vocabulary{"week", "周", "週", "周次", "週次"}
	// scores hold the players' numbers only in a table that has no other numbers.
	scores = vocabulary{"score", "points", "分数", "分數", "得分"}
	// asides never hold them.
	asides = vocabulary{
		"timestamp", "time", "date", "submitted", "duration", "ip", "source", "no", "row", "index", "serial", "seat", "phone", "age",
		"year", "course", "room", "class", "section", "group", "batch", "grade", "total", "rank", "comment", "comments", "note", "notes", "reason",
		"attempt", "correct", "incorrect", "payoff", "winner", "role", "distance", "progress", "gender", "sex", "major",
		"时间", "時間", "时长", "時長", "日期", "来源", "來源", "序号", "序號", "电话", "電話", "手机", "手機", "年龄", "年齡", "年级", "年級",
		"班级", "班級", "组别", "組別", "总分", "總分", "积分", "積分", "次数", "次數", "排名", "名次", "备注", "備註", "理由", "原因",
		"性别", "性別", "专业", "專業",
	}
	goldenPoint = vocabulary{"golden point", "golden number", "golden", "g", "黄金点", "黃金點"}
)

// The words of rows that are not entries.
var (
	// absences are matched against a whole cell.
	absences = vocabulary{
		"-", "--", "–", "—", "——", "/", "absent", "n/a", "na", "无", "無", "缺席", "缺勤", "请假", "請假", "未到", "未交", "未提交", "未参加", "未參加", "弃权", "棄權", "空", "跳过",
	}
	// verbs may stand between a name and its number.
	verbs    = vocabulary{"says", "picks", "guesses", "chooses", "选", "選", "我选", "我選", "猜", "我猜", "写", "寫"}
	examples = vocabulary{"example", "e g", "eg", "format", "例", "例如", "示例", "举例", "舉例", "范例", "範例", "样例", "如", "比如", "格式"}
	captions = vocabulary{
		"golden point", "beauty contest", "guess", "pick", "choose", "game", "round", "week", "results", "responses", "class", "lecture", "session", "exported", "generated",
		"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "teacher", "date", "factor", "range", "deadline",
		"黄金点", "黃金點", "接龙", "接龍", "游戏", "遊戲", "轮", "輪", "回合", "结果", "結果", "每人", "范围", "範圍", "截止", "制表", "製表", "导出", "匯出", "星期", "日期", "班级", "班級",
	}
	// qualifiers may stand beside the word of a footer, as in "Class average".
	qualifiers = vocabulary{
		"the", "of", "x", "all", "class", "group", "round", "overall", "grand", "number", "numbers", "guess", "guesses", "value", "score",
		"players", "students", "point", "is", "thirds", "two", "times", "from", "to", "and",
		"的", "全班", "班级", "班級", "本轮", "本輪", "第", "轮", "輪", "值", "数", "數", "分", "倍", "总", "總", "参与", "參與", "提交", "者", "人", "数字", "數字", "有效",
	}
)

// footerWords are the labels of footers, by the statistic that each names.
var footerWords = [...]vocabulary{
	sumStat:     {"total", "totals", "subtotal", "sum", "summe", "gesamt", "somme", "suma", "共", "合计", "合計", "总计", "總計", "总和", "總和", "小计", "小計", "求和", "总分", "總分", "汇总", "共计", "共計"},
	meanStat:    {"average", "avg", "mean", "moyenne", "durchschnitt", "mittelwert", "schnitt", "promedio", "media", "平均", "均值", "均分"},
	goldenStat:  {"golden", "g", "target", "黄金点", "黃金點", "黄金分割点", "黃金分割點", "黄金数", "黃金數", "目标", "目標"},
	countStat:   {"count", "n", "number of players", "no of players", "number of students", "responses", "participants", "entries", "anzahl", "应到", "應到", "实到", "實到", "人数", "人數", "计数", "計數", "总数", "總數"},
	lowestStat:  {"min", "minimum", "lowest", "最小", "最低"},
	highestStat: {"max", "maximum", "highest", "最大", "最高"},
	otherStat: {
		"median", "mediana", "médiane", "range", "mode", "stdev", "std", "std dev", "sd", "standard deviation", "variance", "winner", "winners", "winning", "loser", "losing", "result",
		"nearest", "closest", "farthest", "factor", "multiplier",
		"quartile", "lower quartile", "upper quartile", "first quartile", "third quartile", "st quartile", "rd quartile", "interquartile", "iqr", "percentile", "th percentile",
		"四分位", "上四分位", "下四分位", "第一四分位", "第三四分位", "四分位距", "百分位",
		"中位", "众数", "眾數", "标准差", "標準差", "方差", "赢家", "贏家", "获胜", "獲勝", "输家", "輸家", "胜者", "勝者", "最接近", "系数", "係數", "结果", "結果",
	},
}

// quartiles label footers, but teams are also called so. They are matched against a whole name.
var quartiles = vocabulary{"q1", "q3"}

// alsoNames are the words of footers that people are also called.
var alsoNames = vocabulary{"sum", "suma", "media", "max", "min", "count", "golden", "g", "n", "sd"}
