package deploy

import (
	"net/http"
	"os/exec"
	"regexp"
	"testing"
)

func TestAlertsFireWhenTheyShould(t *testing.T) {
	t.Parallel()
	need(t, "promtool")
	run(t, exec.Command("promtool", "check", "rules", "prometheus/alerts.yml"))
	run(t, exec.Command("promtool", "test", "rules", "prometheus/alerts_test.yml"))
}

// An alert on a metric that was renamed would be silent for good.
func TestAlertsAndManualNameRealMetrics(t *testing.T) {
	t.Parallel()
	node := startNode(t)
	startGame(t, nil, node.SocketURL()).finish()
	admin := newBrowser(t, "http://"+node.Admin, "")
	names := regexp.MustCompile(`\bhangmand_[a-z_]+`)
	manual := read(t, "../docs/monitoring.md")
	for _, name := range names.FindAllString(read(t, "prometheus/alerts.yml")+manual, -1) {
		admin.want(t, "GET", "/metrics", "", http.StatusOK, "\n"+name)
	}
	exposed := admin.want(t, "GET", "/metrics", "", http.StatusOK, "# TYPE hangmand_")
	for _, match := range regexp.MustCompile(`# TYPE (hangmand_\w+)`).FindAllStringSubmatch(exposed, -1) {
		if !regexp.MustCompile(match[1] + `\b`).MatchString(manual) {
			t.Errorf("the manual lacks %s", match[1])
		}
	}
}
