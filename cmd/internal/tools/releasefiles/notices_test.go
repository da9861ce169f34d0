package main

import (
	"strings"
	"testing"
)

func TestNoticesCoverWhatIsLinkedAndNoMore(t *testing.T) {
	var out strings.Builder
	if err := writeNotices(&out, []string{"windows/amd64"}); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]bool{
		"The Go standard library: LICENSE": true, "Bigelow & Holmes": true, "github.com/spf13/cobra v": true,
		"github.com/inconshreveable/mousetrap v": true, // linked on Windows alone
		"github.com/chromedp/chromedp v":         false,
	} {
		if strings.Contains(out.String(), text) != want {
			t.Errorf("%q is in the notices: %v", text, !want)
		}
	}
}
