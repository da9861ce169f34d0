package settings

import (
	"strings"

	"github.com/spf13/viper"
	"go.yaml.in/yaml/v3"

	"github.com/numgames/numgames/cmd/internal/lang"
)

// literalYAML is a viper decoder that keeps every value as the text written.
// The usual one would read `symbols: 012345` as the octal number 5349.
type literalYAML struct{}

func (d literalYAML) Decoder(string) (viper.Decoder, error) { return d, nil }

func (literalYAML) Decode(data []byte, into map[string]any) error {
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil {
		return lang.Errorf("write each setting as 'key: value', indented with spaces (%w)", err)
	}
	for _, root := range document.Content {
		if err := flatten(root, "", into); err != nil {
			return err
		}
	}
	return nil
}

// flatten stores each value at or below node under its dotted key.
func flatten(node *yaml.Node, key string, into map[string]any) error {
	const null = "!!null"
	if _, taken := into[key]; taken {
		return lang.Errorf("line %d: %s is set twice; keep one", node.Line, key)
	}
	switch {
	case node.Kind == yaml.MappingNode:
		for i := 0; i+1 < len(node.Content); i += 2 {
			inner := strings.TrimPrefix(key+"."+strings.ToLower(node.Content[i].Value), ".")
			if err := flatten(node.Content[i+1], inner, into); err != nil {
				return err
			}
		}
	case key == "" && node.Tag == null:
	case key == "":
		return lang.Errorf("line %d: write each setting as 'key: value', with a space after the colon", node.Line)
	case node.Kind != yaml.ScalarNode:
		return lang.Errorf("line %d: %s takes one plain value", node.Line, key)
	case node.Tag == null:
		into[key] = ""
	default:
		into[key] = node.Value
	}
	return nil
}
