package lang

import (
	"errors"
	"io/fs"
	"os"
	"testing"
)

func TestParse(t *testing.T) {
	for name, want := range map[string]Language{
		"en_GB.UTF-8": English, "zh": SimplifiedChinese, "zh-cn": SimplifiedChinese, "zh_SG.GBK": SimplifiedChinese,
		"zh_TW.UTF-8": TraditionalChinese, "zh-HK": TraditionalChinese, "zh-Hant": TraditionalChinese,
	} {
		if got, ok := Parse(name); got != want || !ok {
			t.Errorf("Parse(%q) = %v, %v", name, got, ok)
		}
	}
	for _, name := range []string{"", "C", "C.UTF-8", "POSIX", "fr_FR", "und"} {
		if got, ok := Parse(name); got != English || ok {
			t.Errorf("Parse(%q) = %v, %v", name, got, ok)
		}
	}
}

func TestFromAcceptLanguage(t *testing.T) {
	for header, want := range map[string]Language{
		"ja,en;q=0.5,zh-TW;q=0.8": TraditionalChinese,
		"en-US,zh;q=0.9":          English,
		"fr":                      SimplifiedChinese,
		";;":                      SimplifiedChinese,
	} {
		if got := FromAcceptLanguage(header, SimplifiedChinese); got != want {
			t.Errorf("%q gave %v, want %v", header, got, want)
		}
	}
}

func TestErrorsAreTranslatedThroughEveryLayer(t *testing.T) {
	t.Chdir(t.TempDir())
	_, cause := os.Open("100%s.txt")
	err := Errorf("cannot write the output: %w", cause)
	if got, want := SimplifiedChinese.Error(err), "无法写出结果：100%s.txt：找不到这个文件或文件夹"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := err.Error(), "cannot write the output: 100%s.txt: no such file or folder"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		t.Error("the cause was lost")
	}
}
