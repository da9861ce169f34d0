package fullwidth_test

import (
	"fmt"

	"github.com/numgames/numgames/pkg/fullwidth"
)

func ExampleFold() {
	fmt.Println(fullwidth.Fold("\ufeff０１２３＝１Ａ２ｂ　张三：−２２。５"))
	// Output: 0123=1A2b 张三:-22.5
}
