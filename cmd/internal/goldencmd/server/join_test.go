package server

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/numgames/numgames/cmd/internal/goldencmd/server/servertest"
	"github.com/numgames/numgames/cmd/internal/goldencmd/store"
	"github.com/numgames/numgames/pkg/golden"
)

func askID(s *Server) { s.config.AskID = true }

func (c *classroom) tryJoinWithID(name, id string) servertest.Reply {
	return c.stranger.Post("/api/join", fields{"code": c.Code, "name": name, "id": id})
}

func (c *classroom) joinWithID(name, id string) *servertest.Client {
	c.t.Helper()
	return servertest.New(c.t, c.URL, servertest.Decode[tokenReply](c.tryJoinWithID(name, id)).Token)
}

// typeRound stores a round as 'golden round' would, with 10, 20, 30 and so on.
func (c *classroom) typeRound(names ...string) {
	c.t.Helper()
	var entries []golden.Entry
	for i, name := range names {
		entries = append(entries, golden.Entry{Name: name, Numbers: []golden.Number{golden.DefaultRules().Clamp(float64(10 + 10*i))}})
	}
	c.must(c.updateGame(func(g *store.Game) error {
		_, err := g.Add(entries)
		return err
	}))
	c.host.State() // which makes the server look at the file
}

func TestAJoinKeyMakesARetrySafe(t *testing.T) {
	c := newClassroom(t, 1)
	join := func(key string) servertest.Reply {
		return c.stranger.Post("/api/join", fields{"code": c.Code, "name": "Ann", "join_key": key})
	}
	first := join("0123456789abcdef").OK()
	_ = c.stop()
	c.start("127.0.0.1:0")
	equal(t, "the retry's reply", string(join("0123456789abcdef").OK().Body), string(first.Body))
	join("fedcba9876543210").Refused(http.StatusConflict, "is taken")
	join("short").Refused(http.StatusBadRequest, "join_key")
}

func TestInvisibleTwinsAndBlankNamesAreRefused(t *testing.T) {
	c := newClassroom(t, 1)
	c.typeRound("Li Ming", "Other")
	c.join("王小明")
	for _, name := range []string{"王小明\u200d", "王\u00ad小明", "\u202a王小明\u202c", "王小明\ufe0f", "王小明\U000e0100", "王小明\u034f", "王小明\u3164", "Li\u2800Ming", "li ming\u200c"} {
		c.tryJoin(name).Refused(http.StatusConflict, "looks the same")
		c.host.Post("/api/rename", fields{"name": "Other", "new_name": name}).Refused(http.StatusConflict, "looks the same")
		c.host.Post("/api/amend", fields{"round": 1, "name": name, "numbers": []int{5}}).Refused(http.StatusConflict, "looks the same")
	}
	for _, name := range []string{"\u3164", "\uffa0", "\u115f\u1160", "\u2800", "\u200d \u200e"} {
		c.tryJoin(name).Refused(http.StatusBadRequest, "blank")
	}
	for _, name := range []string{"👩\u200d🔬", "علی\u200cرضا", "LiMing"} {
		c.join(name)
	}
}

func TestStoredTwinsStayTwoPlayers(t *testing.T) {
	c := newClassroom(t, 1)
	names := []string{"王小明", "王小明\u200d", "\u3164"}
	c.typeRound(names...)
	for i, name := range names {
		equal(t, "the total of "+name, c.join(name).State().You.Total, []int{3, 0, -2}[i])
	}
}

func TestStudentIDsTellNamesakesApart(t *testing.T) {
	c := newClassroom(t, 1, askID)
	c.tryJoin("张伟").Refused(http.StatusBadRequest, "student ID")
	first, second := c.joinWithID("张伟", "S007"), c.joinWithID("张伟", " Ｓ００８")
	c.tryJoinWithID("Li", "s007").Refused(http.StatusConflict, "already in the room")
	c.tryJoinWithID("Li", "S007\ufe0f").Refused(http.StatusBadRequest, "invisible")
	first.Submit(1, "10").OK()
	second.Submit(1, "50").OK()
	equal(t, "the second id in the host's reply", servertest.Decode[golden.Round](c.host.Close(1)).Players[1].ID, "S008")
	equal(t, "the players", fmt.Sprint(first.State().You, second.State().You), "{张伟 (1) false 1 2 2} {张伟 (2) false 2 -2 -2}")

	for who, paths := range map[*servertest.Client][]string{
		first:  {"/api/state", "/api/rounds/1", "/parts/player"},
		c.host: {"/parts/host", "/parts/roster", "/parts/entries/1"},
	} {
		for _, path := range paths {
			equal(t, path+" holding another's id", strings.Contains(string(who.Get(path).OK().Body), "S008"), false)
		}
	}

	c.host.Post("/api/amend", fields{"round": 1, "id": "S008", "numbers": []int{51}}).OK()
	c.host.Post("/api/amend", fields{"round": 1, "id": "S009", "numbers": []int{51}}).Refused(http.StatusBadRequest, "blank")
	c.host.Post("/api/readmit", fields{"name": "张伟"}).Refused(http.StatusConflict, "several")
	c.host.Post("/api/rename", fields{"id": "S008", "new_name": "张伟 B"}).OK()
	c.host.Post("/api/readmit", fields{"id": "S008"}).OK()
	equal(t, "the player on a new phone", fmt.Sprint(c.joinWithID("张伟", "S008").State().You), "{张伟 B false 2 -2 -2}")
}

func TestStudentIDsCanBeAskedForLater(t *testing.T) {
	c := newClassroom(t, 1)
	c.typeRound("Typed", "Seated")
	c.join("Seated")
	_ = c.stop()
	c.start("127.0.0.1:0", askID)

	c.tryJoinWithID("Seated", "2").Refused(http.StatusConflict, "is taken")
	c.host.Post("/api/readmit", fields{"name": "Seated"}).OK()
	typed, seated := c.joinWithID("typed", "1"), c.joinWithID("Seated", "2")
	c.host.Post("/api/rename", fields{"name": "Typed", "new_name": "Tai"}).OK()
	equal(t, "the player before a round", fmt.Sprint(typed.State().You), "{Tai false 1 2 2}")
	typed.Submit(2, "10").OK()
	seated.Submit(2, "20").OK()
	c.host.Close(2).OK()
	equal(t, "the standings", fmt.Sprint(len(typed.State().Standings), typed.State().You), "2 {Tai false 1 4 2}")
}

func TestJoiningByNameTellsNoID(t *testing.T) {
	c := newClassroom(t, 1)
	c.typeRound("Ann", "Bob")
	c.must(c.updateGame(func(g *store.Game) error {
		_, err := g.SetID("Ann", "S007")
		return err
	}))
	c.tryJoin("s007").Refused(http.StatusConflict, "give your name")
	ann := c.join("Ann")
	equal(t, "the total", ann.State().You.Total, 2)
	for _, path := range []string{"/api/state", "/parts/player"} {
		equal(t, path+" holding the ID", strings.Contains(string(ann.Get(path).OK().Body), "S007"), false)
	}
}

func TestANewcomerCanBeRenamed(t *testing.T) {
	c := newClassroom(t, 1)
	c.typeRound("Rosa", "B")
	phone := c.join("Rosie")
	rename := fields{"name": "Rosie", "new_name": "rosa", "merge": false}
	c.host.Post("/api/rename", rename).Refused(http.StatusConflict, "Merge Rosie")
	equal(t, "the name after the question", phone.State().You.Name, "Rosie")
	rename["merge"] = true
	c.host.Post("/api/rename", rename).OK()
	equal(t, "the player", fmt.Sprint(phone.State().You), "{Rosa false 1 2 2}")
}
