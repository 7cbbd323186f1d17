package setup_test

import (
	"context"
	"net"
	"testing"

	"brainsd/internal/setup"
)

func TestAProviderIsKnownByWhereADomainsMailGoes(t *testing.T) {
	for server, want := range map[string]string{
		"ASPMX.L.GOOGLE.COM.": "Gmail", "okafor-example.mail.protection.outlook.com.": "Microsoft", "in1-smtp.messagingengine.com.": "Fastmail",
		"mx.okafor.example.": "", "google.com.okafor.example.": "",
	} {
		lookup := func(context.Context, string) ([]*net.MX, error) { return []*net.MX{{Host: server}}, nil }
		if got := setup.FindProvider(t.Context(), "sam@okafor.example", lookup); got.Name != want {
			t.Errorf("%s is taken for %q", server, got.Name)
		}
	}
}
